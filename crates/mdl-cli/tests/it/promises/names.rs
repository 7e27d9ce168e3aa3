//! Compares the names that the product has now with `tests/data/promised.txt`.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::*;

const SOLVABLE: &str = "[version:1.0]\n[size:3,3]\n[unit:4]\nr0: wpw;\nr1: wpw;\nr2: wpw;\n";
const MAP: &str = "type octile\nheight 1\nwidth 2\nmap\n..\n";
const SCENARIOS: &str = "version 1\n0\ta.map\t2\t1\t0\t0\t1\t0\t1\n";

#[test]
fn no_promised_name_has_gone_and_each_new_one_is_listed() {
    let list = include_str!("../../data/promised.txt");
    let promised: BTreeSet<String> = list
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(str::to_owned)
        .collect();
    let folder = Folder::with(&[
        ("a.maze", SOLVABLE),
        ("broken.maze", BROKEN),
        ("a.map", MAP),
        ("a.scen", SCENARIOS),
    ]);
    let mut present = BTreeSet::new();
    present.extend(commands_and_flags(&folder));
    present.extend(codes_and_formats(&folder));
    present.extend(keys_and_columns(&folder));
    present.extend(server_commands(&folder));
    present.extend(editor_names());

    let lines = |names: Vec<&String>| {
        names
            .iter()
            .map(|name| format!("{name}\n"))
            .collect::<String>()
    };
    let gone = lines(promised.difference(&present).collect());
    assert!(gone.is_empty(), "these promised names are gone:\n{gone}");
    let new = lines(present.difference(&promised).collect());
    assert!(
        new.is_empty(),
        "add these to tests/data/promised.txt:\n{new}"
    );
}

/// The first word of each line in a section of a help text.
fn listed_under(help: &str, heading: &str) -> Vec<String> {
    let section = help.split_once(heading).unwrap().1;
    let entries = section.split("\n\n").next().unwrap().lines();
    let entries = entries.filter(|line| line.starts_with("  ") && !line.starts_with("   "));
    entries
        .map(|line| line.split_whitespace().next().unwrap().into())
        .collect()
}

fn commands_and_flags(folder: &Folder) -> Vec<String> {
    let mut commands = listed_under(&folder.run("--help").stdout, "Commands:");
    commands.retain(|command| command != "help");
    // An alias has no line of its own.
    commands.push("compile".into());
    let mut names = Vec::new();
    for command in commands {
        let help = folder
            .run(&format!("{command} --help"))
            .expect(0, "")
            .stdout;
        names.push(format!("command {command}"));
        for line in help.lines() {
            if line.starts_with("  -") || line.starts_with("      --") {
                let flags = line
                    .split_whitespace()
                    .take_while(|word| word.starts_with('-'));
                let flags = flags.map(|flag| flag.trim_end_matches(','));
                names.extend(flags.map(|flag| format!("flag {command} {flag}")));
            }
        }
    }
    names
}

fn codes_and_formats(folder: &Folder) -> Vec<String> {
    let mut names = Vec::new();
    for line in folder.run("explain").expect(0, "").stdout.lines() {
        names.push(format!("code {}", line.split(' ').next().unwrap()));
    }
    for name in mdl_ops::ExportFormat::names() {
        names.push(format!("format {name}"));
    }
    for key in mdl_syntax::settings::Key::ALL {
        names.push(format!("setting {}", key.name()));
    }
    names
}

fn keys_and_columns(folder: &Folder) -> Vec<String> {
    let mut names = Vec::new();
    for (what, arguments) in [
        ("check", "check broken.maze --output-format json"),
        ("solve", "solve a.maze --json"),
        ("scenarios", "solve a.map --scenarios a.scen --json"),
        ("analyze", "analyze a.maze --from-cell 0,1 --json"),
        ("diff", "diff a.maze a.maze --json"),
        ("generate", "generate --json"),
        ("grade", "grade a.maze D --json"),
    ] {
        let printed: Value = serde_json::from_str(&folder.run(arguments).stdout).unwrap();
        let object = printed.get(0).unwrap_or(&printed).as_object().unwrap();
        names.extend(object.keys().map(|key| format!("json {what} {key}")));
    }
    for (what, arguments) in [
        ("solve", "solve a.maze --csv"),
        ("scenarios", "solve a.map --scenarios a.scen --csv"),
        ("analyze", "analyze a.maze --from-cell 0,1 --csv"),
        ("grade", "grade a.maze D --csv"),
    ] {
        let printed = folder.run(arguments).stdout;
        for (index, column) in printed.lines().next().unwrap().split(',').enumerate() {
            names.push(format!("csv {what} {index} {column}"));
        }
    }
    names
}

fn server_commands(folder: &Folder) -> Vec<String> {
    let mut command = folder.command("lsp");
    let mut server = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let params = json!({ "capabilities": {} });
    let request = json!({ "jsonrpc": "2.0", "id": 1, "method": "initialize", "params": params });
    let request = request.to_string();
    let mut input = server.stdin.take().unwrap();
    write!(input, "Content-Length: {}\r\n\r\n{request}", request.len()).unwrap();

    let mut output = BufReader::new(server.stdout.take().unwrap());
    let header = output.by_ref().lines().map(Result::unwrap);
    header.take_while(|line| !line.is_empty()).for_each(drop);
    let mut messages = serde_json::Deserializer::from_reader(output).into_iter::<Value>();
    let response = messages.next().unwrap().unwrap();
    drop(input);
    server.wait().unwrap();

    let commands = &response["result"]["capabilities"]["executeCommandProvider"]["commands"];
    let commands = commands.as_array().unwrap().iter();
    commands
        .map(|name| format!("server {}", name.as_str().unwrap()))
        .collect()
}

fn editor_names() -> Vec<String> {
    let read = |path: &str| fs::read_to_string(project().join(path)).unwrap();
    let manifest: Value = serde_json::from_str(&read("editors/vscode/package.json")).unwrap();
    let offered = &manifest["contributes"];
    let mut names = Vec::new();
    for command in offered["commands"].as_array().unwrap() {
        names.push(format!(
            "vscode command {}",
            command["command"].as_str().unwrap()
        ));
    }
    // A command for programs is not in the palette.
    for event in manifest["activationEvents"].as_array().unwrap() {
        if let Some(command) = event.as_str().unwrap().strip_prefix("onCommand:") {
            names.push(format!("vscode command {command}"));
        }
    }
    for setting in offered["configuration"]["properties"]
        .as_object()
        .unwrap()
        .keys()
    {
        names.push(format!("vscode setting {setting}"));
    }
    // The Neovim plugin's help has a tag for each of its commands and variables.
    for line in read("editors/nvim/doc/tags").lines() {
        let tag = line.split('\t').next().unwrap();
        if tag.contains(':') {
            names.push(format!("nvim {tag}"));
        }
    }
    names
}
