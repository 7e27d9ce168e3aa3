use mdl_syntax::code::Code;

use crate::case::{small, small_1_1};

#[test]
fn a_thousand_are_shown_errors_first_and_all_are_counted() {
    let findings = small(&("[unit:10]\n".repeat(1200) + &"?\n".repeat(300)))
        .analysis()
        .findings;
    assert_eq!(
        (findings.errors, findings.warnings, findings.omitted()),
        (300, 1200, 500)
    );
    assert_eq!(
        findings
            .diagnostics
            .iter()
            .filter(|found| found.code() == "syntax")
            .count(),
        300
    );
    assert!(
        findings
            .diagnostics
            .is_sorted_by_key(|found| found.location())
    );
}

#[test]
fn paths_and_trails_share_one_step_limit() {
    let walk = |rest: &str| {
        small_1_1(&format!(
            "[wrap:both]\np1: c(0,0)r({});\n{rest}",
            (1 << 28) - 1
        ))
    };
    walk("p2: c(1,0)r;").reports(&[]);
    walk("p2: c(1,0)rd;\np3: c(2,0)r;").reports(&["6 too-large d"]);
    walk("v: p(1,0,2);").reports(&["6 too-large p(1,0,2)"]);
    small_1_1("[wrap:both]\np1: c(0,0)r(99999999999999999999);\np2: p(1,7)d;")
        .reports(&["5 too-large"]);
}

#[test]
fn levels_silence_warnings_but_no_errors() {
    let mut case = small("p1: c(0,0)rl;\np2: c(9,9);\n[unit:10]");
    case.options.levels.allow = vec![Code::Reversal, Code::OutOfBounds, Code::MisplacedSetting];
    case.options.levels.deny = vec![Code::DuplicateSetting];
    assert_eq!(
        case.reports(&["5 out-of-bounds", "6 duplicate-setting"])
            .analysis()
            .findings
            .errors,
        2
    );
}
