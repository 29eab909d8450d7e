//! The master user, whose password is either given or kept in a secret that RDS manages.

use serde_json::{Value, json};

use super::engines::Engine;
use super::{bad_mix_if, bad_value_if, key_arn};
use crate::error::AwsError;
use crate::json::is_true;
use crate::kms::Kms;
use crate::random;
use crate::request::Request;

pub(super) const PASSWORD: &str = "MasterUserPassword";
const SECRET: &str = "MasterUserSecret";

pub(super) fn check_username(name: &str, engine: &Engine) -> Result<(), AwsError> {
    bad_value_if(
        name.is_empty(),
        "The parameter MasterUsername must be provided and must not be blank.",
    )?;
    bad_value_if(!is_word(name), "Invalid master user name")?;
    bad_value_if(
        name == "rdsadmin" || (engine.name == "postgres" && ["admin", "user"].contains(&name)),
        format!("MasterUsername {name} cannot be used as it is a reserved word used by the engine"),
    )
}

/// Whether it can name a user or a database.
pub(super) fn is_word(name: &str) -> bool {
    name.len() <= 63
        && name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
}

/// Makes or drops the secret. A given password is checked, and left for the caller to store.
pub(super) fn configure(fields: &mut Value, request: &Request, kms: &Kms) -> Result<(), AwsError> {
    let was_managed = !fields[SECRET].is_null();
    let is_managed = request.input["ManageMasterUserPassword"].as_bool().unwrap_or(was_managed);
    let (password, key) =
        (request.optional(PASSWORD), request.optional("MasterUserSecretKmsKeyId"));
    let rotates = is_true(&request.input["RotateMasterUserPassword"]);
    bad_mix_if(
        rotates && !(was_managed && is_true(&request.input["ApplyImmediately"])),
        "RotateMasterUserPassword requires a managed password and ApplyImmediately.",
    )?;
    if !is_managed {
        bad_value_if(key.is_some(), "MasterUserSecretKmsKeyId requires ManageMasterUserPassword.")?;
        bad_value_if(
            password.is_none() && fields[PASSWORD].is_null(),
            "The parameter MasterUserPassword must be provided and must not be blank.",
        )?;
        if let Some(password) = password {
            check_password(password, Engine::of(fields)?)?;
        }
        fields[SECRET] = Value::Null;
        return Ok(());
    }

    bad_value_if(
        password.is_some(),
        "You can't specify MasterUserPassword when RDS manages the master user password.",
    )?;
    let arn = key_arn(request, kms, key.unwrap_or("alias/aws/secretsmanager"))?;
    if was_managed {
        return bad_value_if(
            key.is_some() && arn != fields[SECRET]["KmsKeyId"],
            "You can't change the KMS key of a secret that RDS already manages.",
        );
    }
    let secrets = Request { service: "secretsmanager", ..*request };
    let secret = secrets.arn(&format!("secret:rds!db-{}-{}", random::uuid(), random::hex(6)));
    fields[SECRET] = json!({ "SecretArn": secret, "SecretStatus": "active", "KmsKeyId": arn });
    fields[PASSWORD] = Value::Null;
    Ok(())
}

fn check_password(password: &str, engine: &Engine) -> Result<(), AwsError> {
    let refusal = "The parameter MasterUserPassword is not a valid password";
    bad_value_if(
        password.len() < 8,
        format!("{refusal} because it is shorter than 8 characters."),
    )?;
    let longest = engine.longest_password;
    bad_value_if(
        password.len() > longest,
        format!("{refusal} because it is longer than {longest} characters."),
    )?;
    bad_value_if(
        password.chars().any(|letter| !letter.is_ascii_graphic() || "/@\"".contains(letter)),
        format!(
            "{refusal}. Only printable ASCII characters besides '/', '@', '\"', ' ' may be used."
        ),
    )
}
