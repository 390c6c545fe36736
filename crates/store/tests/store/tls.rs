use std::fs;

use crate::{
    POSTGRES, create,
    postgres::{Postgres, output},
    try_open,
};

/// A server that takes TLS only, with a certificate for `localhost` from the authority in `ours.crt`.
fn encrypt(postgres: &Postgres) {
    let certificate = |name: &str, more: &str| {
        let key = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes";
        let words = format!("req -x509 {key} -subj /CN={name} -keyout {name}.key -out {name}.crt {more}");
        output(postgres.as_its_user("openssl").args(words.split_whitespace()));
    };
    certificate("ours", "");
    certificate("theirs", "");
    let leaf = "-addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE";
    certificate("server", &format!("-CA ours.crt -CAkey ours.key {leaf}"));
    require_tls(postgres, "TLSv1.3");
}

fn require_tls(postgres: &Postgres, version: &str) {
    let settings = format!("ssl = on\nssl_max_protocol_version = '{version}'");
    fs::write(postgres.folder.join("postgresql.auto.conf"), settings).unwrap();
    fs::write(postgres.folder.join("pg_hba.conf"), "hostssl all all 127.0.0.1/32 trust").unwrap();
}

#[tokio::test]
async fn a_certificate_made_as_in_the_manual_works_unless_its_issuer_or_name_must_be_checked() {
    for version in ["TLSv1.2", "TLSv1.3"] {
        let postgres = Postgres::start(|postgres| {
            let openssl = |words: &str| output(postgres.as_its_user("openssl").args(words.split(' ')));
            openssl("req -new -x509 -nodes -subj /CN=root -keyout root.key -out root.crt");
            openssl("req -new -nodes -subj /CN=localhost -keyout server.key -out server.csr");
            let sign = "-in server.csr -CA root.crt -CAkey root.key -out server.crt";
            // From 3.2 on, OpenSSL makes version 1 only when asked to.
            let mut asked = postgres.as_its_user("openssl");
            if !asked.args(["req", "-x509v1"]).args(sign.split(' ')).output().unwrap().status.success() {
                openssl(&format!("x509 -req -CAcreateserial {sign}"));
            }
            assert!(openssl("x509 -text -in server.crt").contains("Version: 1 "));
            require_tls(postgres, version);
        });
        let (database, folder) = (postgres.new_database(), postgres.folder.display());
        for mode in ["prefer", "require", &format!("verify-ca&sslrootcert={folder}/server.crt")] {
            create(&try_open(&format!("{database}?sslmode={mode}"), "a:1").await.unwrap(), mode).await;
        }
        for (mode, root) in [("require", "root"), ("verify-ca", "root"), ("verify-full", "server")] {
            let url = format!("{database}?sslmode={mode}&sslrootcert={folder}/{root}.crt");
            let error = try_open(&url, "a:1").await.err().unwrap();
            assert!(error.to_string().contains("issue it again"), "{error}");
        }
    }
}

#[tokio::test]
async fn each_sslmode_checks_what_it_promises() {
    let postgres = Postgres::start(encrypt);
    let database = postgres.new_database();
    let cases = [
        ("127.0.0.1", "disable", "", Err("no encryption")),
        ("127.0.0.1", "prefer", "", Ok(())),
        ("127.0.0.1", "require", "", Ok(())),
        ("127.0.0.1", "require", "theirs", Err("UnknownIssuer")),
        ("127.0.0.1", "verify-ca", "ours", Ok(())),
        ("127.0.0.1", "verify-ca", "theirs", Err("UnknownIssuer")),
        ("127.0.0.1", "verify-full", "ours", Err("not valid for name")),
        ("localhost", "verify-full", "ours", Ok(())),
        ("localhost", "verify-full", "server", Ok(())),
        ("localhost", "verify-full", "", Err("UnknownIssuer")),
        ("localhost", "verify-full", "missing", Err("missing.crt")),
    ];
    for (host, mode, root, expected) in cases {
        let mut url = format!("{}?sslmode={mode}", database.replace("127.0.0.1", host));
        if !root.is_empty() {
            url += &format!("&sslrootcert={}/{root}.crt", postgres.folder.display());
        }
        match (try_open(&url, "a:1").await, expected) {
            (Ok(store), Ok(())) => _ = create(&store, &url).await,
            (Err(error), Err(cause)) => assert!(error.to_string().contains(cause), "{url}: {error}"),
            (result, _) => panic!("{url}: {:?}", result.err()),
        }
    }
}

#[tokio::test]
async fn require_refuses_a_server_without_tls() {
    let error = try_open(&format!("{}?sslmode=require", POSTGRES.new_database()), "a:1").await.err().unwrap();
    assert!(error.to_string().contains("does not support TLS"), "{error}");
}
