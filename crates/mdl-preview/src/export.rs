use base64::prelude::{BASE64_STANDARD, Engine};
use mdl_compiler::OutputMode;
use mdl_formats::Format;
use mdl_formats::internal::{extension, imply_endpoints, loss_note};
use mdl_render::{FigureParts, drawing_note};
use serde_json::{Value, json};

use crate::ShownFile;

pub fn names() -> Vec<&'static str> {
    let modes = OutputMode::ALL
        .iter()
        .filter(|mode| !matches!(mode, OutputMode::Jpeg | OutputMode::Tiff));
    let formats = Format::ALL
        .iter()
        .filter(|&&format| format != Format::Image);
    modes
        .map(|mode| mode.name())
        .chain(formats.map(|format| format.name()))
        .collect()
}

pub fn export(subject: &ShownFile, name: &str) -> Result<Value, String> {
    let figure = subject.figure()?;
    if subject
        .document()
        .is_some_and(|document| document.analysis().findings.has_faults())
    {
        return Err("The maze has errors, so nothing was exported.".into());
    }
    let (mut bytes, mut note) = (Vec::new(), None);
    let extension = match (
        OutputMode::from_name(name),
        Format::from_name(name),
        subject.document(),
    ) {
        (Some(mode), ..) => {
            figure
                .write(mode, &mut bytes)
                .map_err(|error| error.to_string())?;
            note = drawing_note(figure, mode);
            [("java", "java"), ("python", "py")]
                .iter()
                .find(|(language, _)| name.starts_with(language))
                .map_or(mode.extension(), |it| it.1)
        }
        (_, Some(Format::Mdl), Some(document)) => {
            bytes = document.source().to_string().into();
            extension(Format::Mdl)
        }
        (_, Some(format), document) => {
            let mut figure = figure.clone();
            document.inspect(|_| imply_endpoints(figure.maze_mut()));
            let written = mdl_formats::write(&figure, format).map_err(|error| error.to_string())?;
            note = loss_note(&written);
            bytes = written.into_text().into();
            extension(format)
        }
        _ => return Err("there is no such format".into()),
    };
    Ok(
        json!({ "name": format!("{}.{extension}", subject.stem()), "data": BASE64_STANDARD.encode(bytes), "note": note }),
    )
}
