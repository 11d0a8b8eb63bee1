//! Compares a message with a recorded one.

use std::mem::discriminant;

use serde_json::Value;

/// Whether `message` has all the values that `pattern` has.
pub fn is_like(pattern: &Value, message: &Value) -> bool {
    match (pattern, message) {
        (Value::Object(fields), _) => {
            fields.iter().all(|(name, own)| message.get(name).is_some_and(|it| is_like(own, it)))
        }
        (Value::Array(own), Value::Array(items)) => own.iter().all(|own| items.iter().any(|item| is_like(own, item))),
        _ => pattern == message,
    }
}

/// Requires every field of `recorded` in `message`, with the same type. A null had no type, and so allows any.
pub fn check(recorded: &Value, message: &Value) -> Result<(), String> {
    compare("", recorded, message).map_err(|why| format!("{why} in {message}"))
}

fn compare(path: &str, recorded: &Value, now: &Value) -> Result<(), String> {
    match (recorded, now) {
        (Value::Null, _) => Ok(()),
        (Value::Object(fields), Value::Object(_)) => fields.iter().try_for_each(|(name, field)| {
            let path = format!("{path}/{name}");
            compare(&path, field, now.get(name).ok_or_else(|| format!("{path} is missing"))?)
        }),
        // Luck decides a list's length and order, so each recorded item need only have its like somewhere in it.
        (Value::Array(old), Value::Array(new)) => old.iter().try_for_each(|old| {
            let tries = new.iter().map(|new| compare(&format!("{path}/*"), old, new));
            tries.reduce(Result::or).unwrap_or_else(|| Err(format!("{path} is empty")))
        }),
        _ if discriminant(recorded) == discriminant(now) && recorded.is_f64() == now.is_f64() => Ok(()),
        _ => Err(format!("{path} was like {recorded}, and is {now}")),
    }
}

#[test]
fn a_field_may_be_added_but_not_dropped_or_given_another_type() {
    let recorded = r#"{"seats":[{"seat":0,"name":"Ada"}],"lead":null}"#;
    let verdict = |from, to| check(&recorded.parse().unwrap(), &recorded.replace(from, to).parse().unwrap());
    assert_eq!([verdict(r#""Ada""#, r#""Bo","bot":true"#), verdict("null", "3")], [Ok(()), Ok(())]);
    for (from, to, why) in [
        ("name", "title", "/seats/*/name is missing"),
        (r#","lead":null"#, "", "/lead is missing"),
        ("0", r#""0""#, "/seats/*/seat was like 0"),
        ("0", "0.5", "/seats/*/seat was like 0"),
        ("0", "null", "/seats/*/seat was like 0"),
        (r#"{"seat":0,"name":"Ada"}"#, "", "/seats is empty"),
    ] {
        assert!(verdict(from, to).unwrap_err().starts_with(why), "{from} to {to}");
    }
}
