use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

/// The process being measured, which ends with this value.
pub(crate) struct Server {
    process: Child,
    pub(crate) address: String,
}

impl Server {
    pub(crate) fn start(binary: &Path, args: &[&str], core: Option<u16>) -> Result<Self> {
        #[cfg(unix)]
        {
            use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
            let maximum = getrlimit(Resource::Nofile).maximum;
            setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum })?;
        }
        let mut command = Command::new(if core.is_some() { Path::new("taskset") } else { binary });
        if let Some(core) = core {
            command.args(["-c", &core.to_string()]).arg(binary);
        }
        command.args(args);
        let process = command.stdout(Stdio::piped()).spawn().with_context(|| format!("{command:?}"))?;
        let mut server = Server { process, address: String::new() };
        let mut line = String::new();
        BufReader::new(server.process.stdout.as_mut().context("no output")?).read_line(&mut line)?;
        server.address = line.split('/').nth(2).context("the server did not start")?.to_owned();
        Ok(server)
    }

    /// User and system time of all its threads, those that have ended included.
    pub(crate) fn cpu(&self) -> Result<Duration> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.process.id()))?;
        let fields = stat.rsplit(')').next().unwrap_or_default().split_whitespace();
        let ticks = fields.skip(11).take(2).map(str::parse::<u64>).sum::<Result<u64, _>>()?;
        Ok(Duration::from_millis(ticks * 10))
    }

    pub(crate) fn resident_kib(&self) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id()))?;
        let value = status.split_whitespace().skip_while(|&word| word != "VmRSS:").nth(1);
        Ok(value.context("no VmRSS")?.parse()?)
    }

    /// Returns the body of a response that must be a success.
    pub(crate) async fn request(&self, method: &str, path: &str, body: &str) -> Result<String> {
        let mut stream = TcpStream::connect(&self.address).await?;
        let request = format!("{method} {path} HTTP/1.0\r\ncontent-length: {}\r\n\r\n{body}", body.len());
        stream.write_all(request.as_bytes()).await?;
        let mut response = String::new();
        stream.read_to_string(&mut response).await?;
        let (head, body) = response.split_once("\r\n\r\n").context("no response")?;
        ensure!(head.contains(" 200 "), "{path}: {body}");
        Ok(body.to_owned())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
