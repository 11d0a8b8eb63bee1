//! The wire format, pinned as text: programs outside this repository send and read exactly this.

use super::*;

fn refusal(text: &str) -> Refusal {
    ClientMessage::decode(text).unwrap_err().into()
}

#[test]
fn client_messages_read_and_write_back_unchanged() {
    for text in [
        r#"{"type":"create","protocol":1}"#,
        r#"{"type":"join","protocol":1,"code":"4821","name":"Ada"}"#,
        r#"{"type":"join","protocol":1,"code":"4821","name":"Ada","player_key":"0123456789abcdef"}"#,
        r#"{"type":"resume","protocol":1,"code":"4821","token":"t"}"#,
        r#"{"type":"resume","protocol":1,"code":"4821","token":"t","only_if_vacant":true}"#,
        r#"{"type":"host","epoch":0,"command":"start"}"#,
        r#"{"type":"host","epoch":0,"command":"configure","settings":{"bots":"hard"}}"#,
        r#"{"type":"host","epoch":3,"command":"lobby"}"#,
        r#"{"type":"host","epoch":3,"command":"let_back","guest":7}"#,
        r#"{"type":"host","epoch":3,"command":"make_tv","guest":9}"#,
        r#"{"type":"input","seq":18,"epoch":2,"input":{"kind":"step","foot":"left"}}"#,
        r#"{"type":"solo","protocol":1,"game":"spring","level":1,"name":"Ada","player_key":"0123456789abcdef"}"#,
        r#"{"type":"moves","run":"r","from":0,"moves":[[12,"7"],[31,"3"]],"tick":45}"#,
        r#"{"type":"run_pause","run":"r","tick":45,"paused":true}"#,
        r#"{"type":"leave"}"#,
        r#"{"type":"pong"}"#,
        r#"{"type":"ping"}"#,
        r#"{"type":"hand_over","player_key":"0123456789abcdef"}"#,
    ] {
        assert_eq!(ClientMessage::decode(text).unwrap().encode(), text);
    }
}

#[test]
fn server_messages_read_and_write_back_unchanged() {
    for text in [
        r#"{"type":"welcome","code":"4821","role":"player","seat":0,"name":"Ada","token":"t","seq":0}"#,
        r#"{"type":"room","seats":[{"seat":0,"name":"Ada","bot":false,"connected":true,"away":false}],"audience":0,"paused":true,"pause":{"reason":"tv_away","resume_in":3},"lead":0,"tv_away":false,"game":"island","door":{"locked":true,"approval":false,"code_hidden":false,"tv_only":false,"any_name":false}}"#,
        r#"{"type":"run","run":"r","game":"snake","board":"snake","seed":"42","moves":[[12,"up"]],"tick":45,"paused":false,"free_pauses":3,"patience_ms":600000,"time_left_ms":3600000}"#,
        r#"{"type":"pong"}"#,
        r#"{"type":"ticket","ticket":"t"}"#,
        r#"{"type":"acked","run":"r","moves":2,"tick":45}"#,
        r#"{"type":"result","run":"r","score":1290,"ranked":true,"rank":4}"#,
        r#"{"type":"view","state":"MISSION_1","epoch":2,"acks":[17,0,0,0,0,0],"view":{}}"#,
        r#"{"type":"error","code":"room_not_found","message":"No room has the code 4821. Check the TV."}"#,
        r#"{"type":"ping"}"#,
    ] {
        assert_eq!(ServerMessage::decode(text).unwrap().encode(), text);
        let terse = ServerMessage::decode_tersely(text).map(|message| message.encode());
        assert_eq!(terse.as_deref(), Some(text).filter(|text| !text.contains(r#""run":"r""#)));
    }
}

#[test]
fn unknown_fields_and_field_order_do_not_matter() {
    let message = ClientMessage::decode(r#" {"extra":[{}],"protocol":1,"type":"cre\u0061te"}"#).unwrap();
    assert_eq!(message, ClientMessage::Create(Create { protocol: 1 }));
}

#[test]
fn an_unknown_error_code_still_delivers_its_message() {
    let message = ServerMessage::decode(r#"{"type":"error","code":"later","message":"Why."}"#).unwrap();
    assert_eq!(message, ServerMessage::Error(Refusal::new(ErrorCode::Unknown, "Why.")));
}

#[test]
fn another_version_is_refused_as_such_whatever_its_fields() {
    assert_eq!(refusal(r#"{"type":"join","protocol":2,"room":7}"#).code, ErrorCode::UnsupportedProtocol);
}

#[test]
fn what_is_not_a_message_is_refused_with_the_cause() {
    for (text, cause) in [
        ("", "JSON object"),
        ("null", "JSON object"),
        (r#"["pong"]"#, "JSON object"),
        (r#"{"type":"#, "EOF"),
        ("{}", "missing field `type`"),
        (r#"{"type":"dance"}"#, "unknown"),
        (r#"{"type":"create"}"#, "missing field `protocol`"),
        (r#"{"type":"host","epoch":0,"command":"win"}"#, "unknown variant"),
        (r#"{"type":"input","seq":-1,"epoch":0,"input":{}}"#, "invalid value"),
    ] {
        let refusal = refusal(text);
        assert_eq!(refusal.code, ErrorCode::BadMessage, "{text}");
        assert!(refusal.message.contains(cause), "{text}: {refusal}");
    }
}

#[test]
fn there_is_no_seventh_seat() {
    assert_eq!(serde_json::from_str::<Seat>("5").unwrap(), Seat::ALL[5]);
    assert!(serde_json::from_str::<Seat>("6").is_err());
}

#[test]
fn debug_output_hides_secrets() {
    let message = ClientMessage::decode(r#"{"type":"resume","protocol":1,"code":"4821","token":"hunter2"}"#).unwrap();
    assert!(!format!("{message:?}").contains("hunter2"));
}

#[test]
fn a_message_may_be_nested_32_deep_and_brackets_in_a_string_are_no_nesting() {
    let nested = |depth: usize| format!(r#"{{"type":"pong","x":{}{}}}"#, "[".repeat(depth - 1), "]".repeat(depth - 1));
    assert_eq!(ClientMessage::decode(&nested(32)).unwrap(), ClientMessage::Pong);
    assert!(refusal(&nested(33)).message.contains("more than 32 levels"));
    let quoted = format!(r#"{{"type":"pong","x":"\\","y":"\"{}"}}"#, "[".repeat(99));
    assert_eq!(ClientMessage::decode(&quoted).unwrap(), ClientMessage::Pong);
}

#[test]
fn an_input_means_the_same_in_its_usual_spelling_as_in_any_other() {
    let deep = |levels| "[".repeat(levels) + &"]".repeat(levels);
    let inputs = [r#"{"kind":"tap"}"#, " 1 ", r#"{},"more":{}"#, "{}}", "{tap}", "", r#""}""#, &deep(31), &deep(32)];
    for number in ["0", "17", "017", "-1", "1.0", "1e2", "", "4294967296", "18446744073709551616"] {
        for (input, end) in inputs.iter().flat_map(|input| ["}", "} ", ""].map(|end| (input, end))) {
            let fields = format!(r#""type":"input","seq":{number},"epoch":{number},"input":{input}{end}"#);
            let [usual, other] = ["{", "{ "].map(|start| ClientMessage::decode(&format!("{start}{fields}")).ok());
            assert_eq!(usual, other, "{fields}");
        }
    }
}

#[test]
fn a_view_is_written_as_serde_would_write_it() {
    let bare = r#"{"type":"view","state":"\"END","epoch":3,"view":null}"#;
    let full = r#"{"type":"view","state":"START","epoch":0,"acks":[1,0,0,0,0,7],"cheers":[{"number":1,"name":"Zoë","emote":"love"}],"view":{"tick":1}}"#;
    for text in [bare, full] {
        let message = ServerMessage::decode(text).unwrap();
        assert_eq!([message.encode(), serde_json::to_string(&message).unwrap()], [text, text]);
    }
}
