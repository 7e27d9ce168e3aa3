//! `rows`, `cols`, and the measures of the route

use std::collections::BTreeMap;

use mdl_core::internal::ShortestRoute;
use mdl_syntax::Draft;
use mdl_syntax::code::Code;
use mdl_syntax::report::Report;
use mdl_syntax::settings::Key;
use mdl_syntax::text::plural;

use super::subject::Subject;
use crate::rules::{Bounds, Measure, Rule};

pub fn check_side(
    subject: &Subject,
    rule: &Rule<Bounds>,
    count: u32,
    noun: &str,
    report: &mut Report,
) {
    if !rule.wanted.contains(count) {
        report.add(Code::RuleSize, subject.setting(&[Key::Size]), || {
            Draft::new(format!("the maze has {}", plural(count, noun)))
                .label(format!("it must have {}", rule.wanted))
                .rule(&rule.place)
        });
    }
}

pub fn check_route(
    subject: &Subject,
    rules: &BTreeMap<Measure, Rule<Bounds>>,
    report: &mut Report,
) {
    let at = subject.setting(&[Key::Exit, Key::Entrance, Key::Size]);
    let route = shortest_route(subject);
    for (&measure, rule) in rules {
        let wanted = rule.wanted;
        let draft = match &route {
            Ok(route) => match route.measure(measure) {
                value if wanted.contains(value) => continue,
                value => {
                    Draft::new(finding(measure, value)).label(format!("it must have {wanted}"))
                }
            },
            Err(lack) => Draft::new(format!("the maze has no {lack}"))
                .label(format!("it must have {}", measure.phrase(wanted))),
        };
        report.add(code_of(measure), at, || draft.rule(&rule.place));
        // One missing route is one error.
        if route.is_err() {
            break;
        }
    }
}

fn finding(measure: Measure, value: u32) -> String {
    match measure {
        Measure::RouteSteps => format!("the route has {}", plural(value, "step")),
        Measure::LongestDecoy => format!("the longest decoy has {}", plural(value, "step")),
        _ => format!("the route has {}", measure.phrase(value)),
    }
}

fn code_of(measure: Measure) -> Code {
    match measure {
        Measure::RouteSteps => Code::RuleRouteSteps,
        Measure::Turns => Code::RuleTurns,
        Measure::Decisions => Code::RuleDecisions,
        Measure::LongestDecoy => Code::RuleLongestDecoy,
        Measure::Chokepoints => Code::RuleChokepoints,
    }
}

/// The one that `mdl analyze` measures. It fails with what the maze lacks.
fn shortest_route<'a>(subject: &'a Subject) -> Result<ShortestRoute<'a>, &'static str> {
    let entrance = subject.entrance.ok_or("entrance")?;
    if subject.exits.is_empty() {
        return Err("exit");
    }
    // This is quicker than a search that finds nothing.
    if !subject
        .exits
        .iter()
        .any(|&exit| subject.region().contains(exit))
    {
        return Err("route");
    }
    ShortestRoute::between(
        &subject.walkable,
        entrance,
        &subject.exits,
        subject.scale.divisor(),
    )
    .ok_or("route")
}
