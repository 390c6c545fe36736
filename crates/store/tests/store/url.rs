//! The options of a `postgres://` URL, as the hosting page lists them.

use fatto_store::Database;

use crate::{POSTGRES, open};

#[tokio::test]
async fn the_listed_options_work() {
    let url = POSTGRES.new_database();
    let (server, name) = url.rsplit_once('/').unwrap();
    let port = server.rsplit_once(':').unwrap().1;
    POSTGRES.sql(&url, "CREATE SCHEMA games");
    let options = format!(
        "host=localhost&hostaddr=127.0.0.1&port={port}&dbname={name}&user=fatto&password=unused\
         &application_name=party&options=-c%20search_path%3Dgames&connect_timeout=5&tcp_user_timeout=9000\
         &keepalives=1&keepalives_idle=9&keepalives_interval=9&keepalives_count=3\
         &target_session_attrs=read-write&load_balance_hosts=random&channel_binding=prefer\
         &sslmode=prefer&sslnegotiation=postgres"
    );
    let _store = open(&format!("postgresql://?{options}")).await;
    let node =
        "SELECT count(*) > 0 FROM games.fatto_nodes, pg_stat_activity WHERE application_name = 'party'";
    assert_eq!(POSTGRES.sql(&url, node), "t");
}

#[test]
fn any_other_option_is_refused_by_name() {
    for option in ["sslcert", "sslkey", "sslcrl", "passfile", "service", "gssencmode", "client_encoding"] {
        let error = format!("postgres://127.0.0.1/fatto?{option}=x").parse::<Database>().err().unwrap();
        assert!(error.to_string().contains(option), "{error}");
    }
}
