//! Follows docs/tutorial.md and docs/teaching.md from an empty folder, as a reader does.
//!
//! A `console` block has commands after `$ `, each with what it prints. Any other block whose first
//! line is `// NAME` or `# NAME` is a file to save. `UPDATE_DOCS=1` redraws the page's pictures.

use crate::*;

struct Block<'a> {
    language: &'a str,
    text: &'a str,
}

fn blocks(page: &str) -> Vec<Block<'_>> {
    let fenced = page.split("```").skip(1).step_by(2);
    let split = fenced.map(|block| block.split_once('\n').unwrap());
    split
        .map(|(language, text)| Block { language, text })
        .collect()
}

/// Without the spaces at the ends of lines, which a page cannot show.
fn trimmed(text: &str) -> String {
    let lines: Vec<&str> = text.trim_end().lines().map(str::trim_end).collect();
    lines.join("\n")
}

/// Returns the folder as the reader leaves it, and the arguments of each command.
fn follow(page_name: &str) -> (Folder, Vec<String>) {
    let docs = project().join("docs");
    let page = fs::read_to_string(docs.join(format!("{page_name}.md"))).unwrap();
    let folder = Folder::with(&[]);
    let mut commands_run = Vec::new();
    for Block { language, text } in blocks(&page) {
        let first_line = text.lines().next().unwrap();
        if language == "console" {
            for step in text.split("$ mdl ").skip(1) {
                let (arguments, shown) = step.split_once('\n').unwrap();
                let run = folder.run(arguments);
                let printed = (run.stdout + &run.stderr).replace('\\', "/");
                assert_eq!(trimmed(&printed), trimmed(shown), "mdl {arguments}");
                commands_run.push(arguments.into());
            }
        } else if let Some(name) = first_line
            .strip_prefix("// ")
            .or(first_line.strip_prefix("# "))
        {
            folder.write(name, text);
        }
    }

    for link in page.split(&format!("](images/{page_name}-")).skip(1) {
        let name = link.split_once(')').unwrap().0;
        let picture = docs.join(format!("images/{page_name}-{name}"));
        if std::env::var_os("UPDATE_DOCS").is_some() {
            fs::write(&picture, folder.bytes(name)).unwrap();
        }
        let is_fresh = fs::read(&picture).unwrap() == folder.bytes(name);
        assert!(
            is_fresh,
            "{name} is stale; run this test with UPDATE_DOCS=1"
        );
    }
    (folder, commands_run)
}

#[test]
fn the_commands_print_and_draw_what_the_tutorial_shows() {
    let (folder, commands_run) = follow("tutorial");
    // The workflow's steps are commands that the reader has tried.
    let workflow = folder.text(".github/workflows/mazes.yml");
    let steps: Vec<&str> = workflow.split("run: mdl ").skip(1).collect();
    assert_eq!(steps.len(), 2);
    for step in steps {
        let arguments = step.lines().next().unwrap();
        assert!(commands_run.contains(&arguments.into()), "{arguments}");
    }
}

#[test]
fn the_commands_print_and_draw_what_the_page_for_teachers_shows() {
    let (folder, _) = follow("teaching");
    assert!(folder.bytes("class.pdf").starts_with(b"%PDF"));
}
