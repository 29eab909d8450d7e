//! Which kinds of key exist, and what each can be used for.

use serde_json::{Value, json};

use super::{invalid, kms_arn};
use crate::error::AwsError;
use crate::request::{Request, timestamp};

pub(super) const SYMMETRIC: &str = "SYMMETRIC_DEFAULT";
pub(super) const ENCRYPTION: &str = "ENCRYPT_DECRYPT";

/// The spec and usage that CreateKey asks for.
pub(super) fn requested<'a>(request: &Request<'a>) -> Result<(&'a str, &'a str), AwsError> {
    if request.has("KeySpec") && request.has("CustomerMasterKeySpec") {
        return Err(invalid(
            "You cannot specify KeySpec and CustomerMasterKeySpec in the same request.",
        ));
    }
    let spec = request
        .optional("KeySpec")
        .or(request.optional("CustomerMasterKeySpec"))
        .unwrap_or(SYMMETRIC);
    if spec != SYMMETRIC && !request.has("KeyUsage") {
        return Err(invalid(
            "You must specify a KeyUsage value for all KMS keys except for symmetric encryption keys.",
        ));
    }
    let usage = request.optional("KeyUsage").unwrap_or(ENCRYPTION);
    let families: &[&str] = match usage {
        ENCRYPTION => &[SYMMETRIC, "RSA_", "SM2"],
        "SIGN_VERIFY" => &["RSA_", "ECC_", "SM2", "ML_DSA_"],
        "GENERATE_VERIFY_MAC" => &["HMAC_"],
        "KEY_AGREEMENT" => &["ECC_NIST_P", "SM2"],
        _ => &["ML_KEM_"],
    };
    if !families.iter().any(|family| spec.starts_with(*family)) {
        return Err(invalid(format!("KeyUsage {usage} is not compatible with KeySpec {spec}.")));
    }
    Ok((spec, usage))
}

/// What DescribeKey shows of a new key that was given nothing else.
pub(super) fn metadata(request: &Request, id: &str, spec: &str, usage: &str) -> Value {
    let mut metadata = json!({
        "AWSAccountId": request.options.account,
        "KeyId": id,
        "Arn": kms_arn(request, &format!("key/{id}")),
        "CreationDate": timestamp(),
        "Enabled": true,
        "KeyState": "Enabled",
        "Description": "",
        "KeySpec": spec,
        "CustomerMasterKeySpec": spec,
        "KeyUsage": usage,
        "Origin": "AWS_KMS",
        "KeyManager": "CUSTOMER",
        "MultiRegion": false,
    });
    let (member, names) = match usage {
        ENCRYPTION => ("EncryptionAlgorithms", encryption_algorithms(spec)),
        "SIGN_VERIFY" => ("SigningAlgorithms", signing_algorithms(spec)),
        "GENERATE_VERIFY_MAC" => ("MacAlgorithms", json!([spec.replace("HMAC_", "HMAC_SHA_")])),
        "KEY_AGREEMENT" => ("KeyAgreementAlgorithms", json!(["ECDH"])),
        _ => ("EncapsulationAlgorithms", json!(["ML_KEM"])),
    };
    metadata[member] = names;
    metadata
}

fn encryption_algorithms(spec: &str) -> Value {
    match spec {
        SYMMETRIC => json!([SYMMETRIC]),
        "SM2" => json!(["SM2PKE"]),
        _ => json!(["RSAES_OAEP_SHA_1", "RSAES_OAEP_SHA_256"]),
    }
}

fn signing_algorithms(spec: &str) -> Value {
    match spec {
        "ECC_NIST_P256" | "ECC_SECG_P256K1" => json!(["ECDSA_SHA_256"]),
        "ECC_NIST_P384" => json!(["ECDSA_SHA_384"]),
        "ECC_NIST_P521" => json!(["ECDSA_SHA_512"]),
        "ECC_NIST_EDWARDS25519" => json!(["ED25519_SHA_512", "ED25519_PH_SHA_512"]),
        "SM2" => json!(["SM2DSA"]),
        _ if spec.starts_with("ML_DSA_") => json!(["ML_DSA_SHAKE_256"]),
        _ => json!([
            "RSASSA_PKCS1_V1_5_SHA_256",
            "RSASSA_PKCS1_V1_5_SHA_384",
            "RSASSA_PKCS1_V1_5_SHA_512",
            "RSASSA_PSS_SHA_256",
            "RSASSA_PSS_SHA_384",
            "RSASSA_PSS_SHA_512",
        ]),
    }
}
