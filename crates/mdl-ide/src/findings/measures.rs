//! `rows`, `cols` and `route-steps`

use mdl_syntax::Draft;
use mdl_syntax::code::Code;
use mdl_syntax::report::Report;
use mdl_syntax::settings::Key;
use mdl_syntax::text::plural;

use super::subject::Subject;
use crate::rules::{Bounds, Rule};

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

pub fn check_route(subject: &Subject, rule: &Rule<Bounds>, report: &mut Report) {
    let wanted = rule.wanted;
    let draft = match route_steps(subject) {
        Ok(steps) if wanted.contains(steps) => return,
        Ok(steps) => Draft::new(format!("the route has {}", plural(steps, "step")))
            .label(format!("it must have {wanted}")),
        Err(lack) => Draft::new(format!("the maze has no {lack}"))
            .label(format!("it must have a route of {wanted} steps")),
    };
    let at = subject.setting(&[Key::Exit, Key::Entrance, Key::Size]);
    report.add(Code::RuleRouteSteps, at, || draft.rule(&rule.place));
}

/// Those of `mdl solve`. It fails with what the maze lacks.
fn route_steps(subject: &Subject) -> Result<u32, &'static str> {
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
    let route = subject.walkable.shortest_route(entrance, &subject.exits);
    Ok(route.ok_or("route")?.steps() as u32 / subject.scale.divisor())
}
