//! The database is away, for every node or for one.

use tokio::{
    net::{TcpListener, TcpStream},
    sync::watch,
};

use super::{
    nodes::{owner, two_nodes},
    *,
};

#[tokio::test]
async fn while_the_database_is_down_rooms_wait_and_afterwards_nothing_is_lost() {
    let (mut database, a, b) = two_nodes();
    a.smile("Bo", SMILE.len()).await.0.expect("result").await;
    let ((mut tv, mut ada), (mut cy, run)) = (a.racing(&b).await, b.smile("Cy", 10).await);
    database.crash();
    take_two_steps(&mut tv, &mut ada).await;
    cy.send(smile_moves(&run, 10..SMILE.len())).await;
    tokio::join!(is_cut_off(&mut tv), is_cut_off(&mut ada), is_cut_off(&mut cy));
    assert!(cy.transcript.iter().all(|(_, message)| message["type"] != "result"));
    assert!(!a.is_ready().await && a.get("/healthz", "").await.0.starts_with("http/1.0 200"));
    assert!(a.get("/api/leaderboards/spring-3", "").await.0.starts_with("http/1.0 503"));
    assert_eq!(b.connect().await.ask(json!({"type": "create", "protocol": 1})).await["code"], "timed_out");

    database.restart();
    let (mut back, mut ada) = tokio::join!(b.come_back(&tv.welcome), a.come_back(&ada.welcome));
    assert!(tick(&back) >= tick(&tv) && back.sees("steps")[0] == 2);
    take_two_steps(&mut back, &mut ada).await;
    a.come_back(&cy.welcome).await;
    eventually(async || a.smilers().await == ["Bo", "Cy"]).await;
}

#[tokio::test]
async fn a_contest_that_ends_and_is_cleared_away_while_the_database_is_down_keeps_its_scores() {
    let (mut database, node, _other) = two_nodes();
    let mut tv = node.tv().await;
    let mut ada = node.join(&tv, "Ada").await;
    tv.send(json!({"type": "host", "epoch": 0, "command": "choose", "game": "spring-3"})).await;
    tv.command("start").await;
    tv.reach("PRE_CONTEST").await;
    tv.command("next").await;
    let run = tv.meanwhile(ada.expect("run")).await;
    database.crash();
    ada.send(smile_moves(&run, 0..SMILE.len())).await;
    tv.reach("POST_CONTEST").await;
    tv.command("rematch").await;
    tv.reach("START").await;
    tokio::join!(is_cut_off(&mut tv), is_cut_off(&mut ada));
    database.restart();
    eventually(async || node.smilers().await == ["Ada"]).await;
}

/// Carries connections to a port while `is_up`, and otherwise holds them in silence.
async fn cable(port: u16, is_up: watch::Receiver<bool>) -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let own_port = listener.local_addr().unwrap().port();
    tokio::spawn(async move {
        while let Ok((mut near, _)) = listener.accept().await {
            let mut is_up = is_up.clone();
            tokio::spawn(async move {
                let mut far = TcpStream::connect(("127.0.0.1", port)).await.unwrap();
                while is_up.wait_for(|&up| up).await.is_ok() {
                    tokio::select! {
                        _ = tokio::io::copy_bidirectional(&mut near, &mut far) => return,
                        _ = is_up.wait_for(|&up| !up) => {}
                    }
                }
            });
        }
    });
    own_port
}

#[tokio::test(flavor = "multi_thread")]
async fn a_node_that_is_cut_off_from_the_database_lets_go_of_a_room_before_another_takes_it() {
    let (database, (is_up, watching)) = (Database::start(), watch::channel(true));
    let url = database.url().replace(&database.port.to_string(), &cable(database.port, watching).await.to_string());
    let (a, b) = (Process::node(&url), Process::node(&database.url()));
    let (mut tv, mut ada) = a.racing(&a).await;
    is_up.send_replace(false);
    tokio::join!(is_cut_off(&mut tv), is_cut_off(&mut ada));
    let (mut back, mut ada) = tokio::join!(b.come_back(&tv.welcome), b.come_back(&ada.welcome));
    let when = |node: &Process, words: &str| {
        node.log().lines().find(|line| line.contains(words)).unwrap().split(' ').next().unwrap().to_owned()
    };
    assert!(when(&a, "LeaseLost") < when(&b, "restored=true"));
    take_two_steps(&mut back, &mut ada).await;

    is_up.send_replace(true);
    back.meanwhile(eventually(async || a.is_ready().await)).await;
    assert_eq!(a.come_back(&ada.welcome).await.seq, 2);
    assert_eq!(owner(&database, &tv), b.address.to_string());
}
