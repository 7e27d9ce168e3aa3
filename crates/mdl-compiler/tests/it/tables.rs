//! The examples in the tables of codes and settings.

use mdl_syntax::code::Code;
use mdl_syntax::settings::{Key, Kind, Scope};

use crate::case::{Case, file};

pub fn example(code: Code, text: &str) -> Case {
    let case = file(text).asking_for(code);
    if code.info().file == "maze.config" {
        case.in_config()
    } else {
        case
    }
}

#[test]
fn each_wrong_example_has_its_code_alone_and_each_right_one_none() {
    for &code in Code::ALL.iter().filter(|code| code.is_from_compiler()) {
        assert_eq!(example(code, code.info().wrong).codes(), [code.name()]);
        assert_eq!(
            example(code, code.info().right).codes(),
            [""; 0],
            "{}",
            code.name()
        );
    }
}

#[test]
fn each_example_and_default_value_is_valid_and_formatted() {
    for &key in Key::ALL {
        let info = key.info();
        for value in [info.example].into_iter().chain(info.default) {
            let text = format!(
                "[version:1.1]\n[size:11,11]\n[unit:25]\n[{}:{value}]\np1: c(1,1);\n",
                info.name
            );
            let case = if info.scope == Scope::Generator {
                file(&text.replace("p1: c(1,1);\n", "")).in_config()
            } else {
                file(&text)
            };
            let expected: &[&str] = match key {
                Key::Version | Key::Size | Key::Unit => &["4 duplicate-setting"],
                _ if info.kind == Kind::File => &["4 missing-sprite"],
                _ => &[],
            };
            let case = case.reports(expected);
            assert!(
                case.formatted()
                    .source
                    .to_string()
                    .contains(&format!("[{}:{value}]", info.name))
            );
        }
    }
}

#[test]
fn writing_out_the_defaults_changes_nothing() {
    let header = "[version:1.1]\n[size:2,2]\n";
    let line = |key: &Key| Some(format!("[{}:{}]\n", key.name(), key.info().default?));
    let defaults: String = Key::ALL.iter().filter_map(line).collect();
    let figure = |text: &str| format!("{:?}", file(text).in_config().analysis().figure.unwrap());
    assert_eq!(figure(&format!("{header}{defaults}")), figure(header));
}
