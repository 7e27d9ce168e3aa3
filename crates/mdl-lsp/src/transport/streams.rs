//! The server on a pair of streams, with threads.

use std::io::{self, BufRead, BufReader, Write};
use std::thread;

use mdl_workspace::Workspace;
use tokio::sync::mpsc;

use super::dispatch::{Ending, INBOX_SIZE, Outgoing, dispatch};
use crate::framing;
use crate::incoming::{Incoming, decode};

/// Turning a huge answer into JSON occupies a thread, and diagnostics must still find a free one.
const RUNTIME_THREADS: usize = 4;

/// Serves an editor on standard input and output until it says `exit` or goes away, and returns the
/// exit status.
pub fn serve_stdio(workspace: Workspace) -> u8 {
    match serve(BufReader::new(io::stdin()), io::stdout(), workspace) {
        Ok(Ending::AfterShutdown) => 0,
        // The protocol asks for status 1 here.
        Ok(Ending::WithoutShutdown) => 1,
        Err(error) => {
            eprintln!("error: cannot start the language server: {error}");
            2
        }
    }
}

/// Serves one client until it leaves.
pub fn serve(
    input: impl BufRead + Send + 'static,
    output: impl Write + Send + 'static,
    workspace: Workspace,
) -> io::Result<Ending> {
    let (to_inbox, inbox) = mpsc::channel(INBOX_SIZE);
    thread::Builder::new().spawn(move || read_messages(input, &to_inbox))?;
    let (sender, outgoing) = mpsc::unbounded_channel();
    let writer = thread::Builder::new().spawn(move || write_messages(outgoing, output))?;

    let runtime = tokio::runtime::Builder::new_multi_thread()
        .worker_threads(RUNTIME_THREADS)
        .enable_all()
        .build()?;
    let ending = runtime.block_on(dispatch(inbox, sender, workspace));
    runtime.shutdown_background();

    // If writing failed, the client no longer reads, so there is nobody to tell.
    _ = writer.join();
    Ok(ending)
}

fn read_messages(mut input: impl BufRead, inbox: &mpsc::Sender<Incoming>) {
    while let Ok(Some(body)) = framing::read(&mut input) {
        if inbox.blocking_send(decode(&body)).is_err() {
            return;
        }
    }
}

fn write_messages(
    mut outgoing: mpsc::UnboundedReceiver<Outgoing>,
    mut output: impl Write,
) -> io::Result<()> {
    while let Some(Outgoing::Body(body)) = outgoing.blocking_recv() {
        framing::write(&mut output, &body)?;
    }
    Ok(())
}
