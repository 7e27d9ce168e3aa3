//! The `mdl` fences of Markdown files.

use insta::assert_snapshot;

use crate::*;

const PAGE: &str = "\
# Mazes

1. In a list:

   ```mdl
   [version:1.0]
   [size:2,4]

   p1:c(0,0)r(9);
   ```

> ~~~mdl
> [version:1.0]
> [size:2,4]
> [unit:5]
>
> p1:   c(0,0)rr // é
> ~~~

```mdl fragment
p7:  e;
```

````text
```mdl
not a maze
```
````
";

#[test]
fn diagnostics_have_the_lines_and_columns_of_the_document() {
    let folder = Folder::with(&[("a.md", PAGE)]);
    let report = folder
        .run("check a.md --output-format short")
        .expect(1, "")
        .stdout;
    assert_snapshot!(report);
    for ending in ["\r\n", "\r"] {
        folder.write("a.md", PAGE.replace('\n', ending));
        assert_eq!(
            folder.run("check a.md --output-format short").stdout,
            report
        );
    }
}

#[test]
fn only_fences_are_fixed_and_formatted() {
    for ending in ["\n", "\r\n"] {
        let folder = Folder::with(&[("a.md", &PAGE.replace('\n', ending))]);
        folder.run("check --fix a.md").expect(1, "fixed 2 problems");
        folder.run("fmt a.md").expect(0, "Reformatted 1 of 1");
        let wanted = PAGE
            .replace("   [size:2,4]\n", "   [size:2,4]\n   [unit:25]\n")
            .replace("p1:c", "p1: c")
            .replace("p1:   c(0,0)rr", "p1: c(0,0)rr;");
        assert_eq!(folder.text("a.md"), wanted.replace('\n', ending));
    }
}

#[test]
fn an_unclosed_fence_and_an_untouched_line_keep_their_bytes() {
    let unclosed = "```mdl\np1:e;\n\n\n# Head  \n";
    let tabs = "- a\n\n  ```mdl\n\t[version:1.0]\n\t[size:3,3]\n  ```\n";
    let folder = Folder::with(&[("open.md", unclosed), ("tabs.md", tabs)]);
    folder.run("fmt open.md").expect(0, "Reformatted 0 of 1");
    folder
        .run("check --fix tabs.md")
        .expect(0, "fixed 1 problem");
    assert_eq!(
        folder.text("tabs.md"),
        tabs.replace("3]\n", "3]\n\t[unit:25]\n")
    );
}

#[test]
fn a_folder_yields_markdown_only_if_its_project_asks() {
    let folder = Folder::with(&[("a.md", PAGE), ("a.maze", GOOD)]);
    folder.run("check").expect(0, "Checked 1 file");
    folder.write("mdl.toml", "markdown = true");
    folder.run("check").expect(1, "Checked 2 files");
    folder.run("build").expect(0, "Built a.png");
}

#[test]
fn our_own_docs_are_clean_and_formatted() {
    let mut pages = vec![project().join("README.md")];
    let docs = fs::read_dir(project().join("docs")).unwrap();
    pages.extend(
        docs.map(|entry| entry.unwrap().path())
            .filter(|path| path.is_file()),
    );
    for arguments in ["check --deny-warnings", "fmt --diff"] {
        let mut command = Folder::with(&[]).command(arguments);
        let output = command
            .current_dir(project())
            .args(&pages)
            .output()
            .unwrap();
        assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stdout)
        );
    }
}
