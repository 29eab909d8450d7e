//! The keys, token and kubeconfig of one control plane.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use base64::Engine;
use base64::engine::general_purpose::{STANDARD, URL_SAFE_NO_PAD};
use ring::rand::{SecureRandom, SystemRandom};
use ring::signature::{ECDSA_P256_SHA256_ASN1_SIGNING, EcdsaKeyPair, KeyPair};
use serde_json::json;

/// The DER of a P-256 `SubjectPublicKeyInfo` (RFC 5480), up to the point itself.
const P256_PUBLIC_KEY_PREFIX: &[u8] = &[
    0x30, 0x59, 0x30, 0x13, 0x06, 0x07, 0x2a, 0x86, 0x48, 0xce, 0x3d, 0x02, 0x01, 0x06, 0x08, 0x2a,
    0x86, 0x48, 0xce, 0x3d, 0x03, 0x01, 0x07, 0x03, 0x42, 0x00,
];

/// The paths of the files that the API server and its clients authenticate with.
#[derive(Debug)]
pub(crate) struct Credentials {
    pub(crate) kubeconfig: PathBuf,
    pub(crate) token_file: PathBuf,
    pub(crate) service_account_private_key: PathBuf,
    pub(crate) service_account_public_key: PathBuf,
    /// The API server generates a CA and its serving certificate here.
    pub(crate) certificate_dir: PathBuf,
}

impl Credentials {
    /// Writes new credentials into `dir`, for an API server that is to listen on `port`.
    pub(crate) fn generate(dir: &Path, port: u16) -> Result<Self> {
        let credentials = Self {
            kubeconfig: dir.join("kubeconfig"),
            token_file: dir.join("tokens.csv"),
            service_account_private_key: dir.join("service-account.key"),
            service_account_public_key: dir.join("service-account.pub"),
            certificate_dir: dir.to_owned(),
        };
        credentials.write_service_account_keys()?;
        credentials.write_admin(port)?;
        Ok(credentials)
    }

    fn write_service_account_keys(&self) -> Result<()> {
        let algorithm = &ECDSA_P256_SHA256_ASN1_SIGNING;
        let random = SystemRandom::new();
        let private = EcdsaKeyPair::generate_pkcs8(algorithm, &random)
            .map_err(|_| anyhow!("cannot generate the service account key"))?;
        let pair = EcdsaKeyPair::from_pkcs8(algorithm, private.as_ref(), &random)
            .map_err(|error| anyhow!("cannot read the service account key: {error}"))?;
        let mut public = P256_PUBLIC_KEY_PREFIX.to_vec();
        public.extend_from_slice(pair.public_key().as_ref());

        let private_pem = pem("PRIVATE KEY", private.as_ref());
        fs::write(&self.service_account_private_key, private_pem)?;
        fs::write(&self.service_account_public_key, pem("PUBLIC KEY", &public))?;
        Ok(())
    }

    fn write_admin(&self, port: u16) -> Result<()> {
        let token = random_token()?;
        let user = format!("{token},admin,admin,system:masters\n");
        fs::write(&self.token_file, user)?;

        // The file holds the serving certificate and, after it, the CA's.
        let authority = self.certificate_dir.join("apiserver.crt");
        let kubeconfig = json!({
            "apiVersion": "v1",
            "kind": "Config",
            "current-context": "sandbox",
            "clusters": [{
                "name": "sandbox",
                "cluster": {
                    "server": format!("https://127.0.0.1:{port}"),
                    "certificate-authority": authority.display().to_string(),
                },
            }],
            "users": [{"name": "admin", "user": {"token": token}}],
            "contexts": [{
                "name": "sandbox",
                "context": {"cluster": "sandbox", "user": "admin", "namespace": "default"},
            }],
        });
        fs::write(&self.kubeconfig, format!("{kubeconfig:#}\n"))?;
        Ok(())
    }
}

fn random_token() -> Result<String> {
    let mut bytes = [0_u8; 24];
    SystemRandom::new().fill(&mut bytes).map_err(|_| anyhow!("cannot generate the admin token"))?;
    Ok(URL_SAFE_NO_PAD.encode(bytes))
}

/// Not wrapped at 64 columns, which the API server does not need.
fn pem(label: &str, der: &[u8]) -> String {
    let body = STANDARD.encode(der);
    format!("-----BEGIN {label}-----\n{body}\n-----END {label}-----\n")
}
