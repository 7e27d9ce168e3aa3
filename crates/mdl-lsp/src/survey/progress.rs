//! Shows in the editor how far a survey is.

use mdl_syntax::text::plural;
use tokio::sync::watch;
use tower_lsp::Client;
use tower_lsp::lsp_types::notification::Progress as Notification;
use tower_lsp::lsp_types::request::WorkDoneProgressCreate;
use tower_lsp::lsp_types::{self as lsp, WorkDoneProgress};

use crate::tasks;

/// It ends when it is dropped. The survey never waits for the editor.
pub struct Progress {
    done: watch::Sender<usize>,
}

impl Progress {
    pub fn begin(client: Client, number: u64, total: usize) -> Self {
        let (done, follower) = watch::channel(0);
        let token = lsp::ProgressToken::String(format!("mdl/check/{number}"));
        tasks::spawn(show(client, token, follower, total));
        Self { done }
    }

    pub fn advance(&self, count: usize) {
        self.done.send_modify(|done| *done += count);
    }
}

async fn show(
    client: Client,
    token: lsp::ProgressToken,
    mut done: watch::Receiver<usize>,
    total: usize,
) {
    let create = lsp::WorkDoneProgressCreateParams {
        token: token.clone(),
    };
    if client
        .send_request::<WorkDoneProgressCreate>(create)
        .await
        .is_err()
    {
        return;
    }
    let tell = |progress| {
        client.send_notification::<Notification>(lsp::ProgressParams {
            token: token.clone(),
            value: lsp::ProgressParamsValue::WorkDone(progress),
        })
    };
    let begin = lsp::WorkDoneProgressBegin {
        title: "Checking mazes".into(),
        percentage: Some(0),
        ..Default::default()
    };
    tell(WorkDoneProgress::Begin(begin)).await;
    while done.changed().await.is_ok() {
        let count = *done.borrow_and_update();
        let report = lsp::WorkDoneProgressReport {
            message: Some(format!("{count} of {total}")),
            percentage: Some((100 * count / total.max(1)) as u32),
            ..Default::default()
        };
        tell(WorkDoneProgress::Report(report)).await;
    }
    let message = Some(format!("Checked {}", plural(total, "file")));
    tell(WorkDoneProgress::End(lsp::WorkDoneProgressEnd { message })).await;
}
