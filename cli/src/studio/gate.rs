//! Lets in only the page that was opened from the printed address.
//!
//! Any site that the browser shows can send requests to a loopback port, and any user of the
//! machine can connect to one. Neither knows the token, and a site cannot forge `Host` or `Origin`.

use std::io::Read;

use oxhttp::model::header::{HOST, ORIGIN};
use oxhttp::model::{Body, Method, Request, Response, StatusCode};

use crate::failure::Failure;
use crate::text::MEBIBYTE;

/// Room for two of the largest profiles: the one being edited and the saved one.
const MAX_BODY_BYTES: u64 = 10 * MEBIBYTE;

/// A request that was let in.
pub(super) struct Call<'a> {
    pub(super) method: &'a Method,
    pub(super) path: &'a str,
    pub(super) body: &'a [u8],
}

pub(super) enum Answer {
    Page(String),
    Json(String),
}

/// Why a request was not carried out, in words that the page shows.
pub(super) struct Refusal(pub(super) StatusCode, pub(super) String);

impl From<Failure> for Refusal {
    fn from(failure: Failure) -> Self {
        Self(StatusCode::UNPROCESSABLE_ENTITY, failure.to_string())
    }
}

pub(super) struct Gate {
    port: u16,
    token: String,
}

impl Gate {
    pub(super) fn new(port: u16) -> Result<Self, Failure> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes)
            .map_err(|error| Failure::Input(format!("cannot make a random token: {error}")))?;
        let token = format!("{:032x}", u128::from_le_bytes(bytes));
        Ok(Self { port, token })
    }

    pub(super) fn address(&self) -> String {
        format!("http://127.0.0.1:{}/?token={}", self.port, self.token)
    }

    pub(super) fn pass(
        &self,
        request: &mut Request<Body>,
        answer: impl FnOnce(&Call) -> Result<Answer, Refusal>,
    ) -> Response<Body> {
        let outcome = self.admit(request).and_then(|()| {
            let body = read_body(request.body_mut())?;
            answer(&Call {
                method: request.method(),
                path: request.uri().path(),
                body: &body,
            })
        });
        let (status, kind, content) = match outcome {
            Ok(Answer::Page(page)) => (StatusCode::OK, "text/html; charset=utf-8", page),
            Ok(Answer::Json(json)) => (StatusCode::OK, "application/json", json),
            Err(Refusal(status, cause)) => (status, "text/plain; charset=utf-8", cause),
        };
        Response::builder()
            .status(status)
            .header("content-type", kind)
            .header("cache-control", "no-store")
            .header("content-security-policy", "frame-ancestors 'none'")
            .header("referrer-policy", "same-origin")
            .header("x-content-type-options", "nosniff")
            .body(content.into())
            .expect("the headers are constants")
    }

    fn admit(&self, request: &Request<Body>) -> Result<(), Refusal> {
        let forbidden = |cause: &str| Err(Refusal(StatusCode::FORBIDDEN, cause.to_owned()));
        let values = |name| request.headers().get_all(name).iter();
        let is_ours = |value: &[u8], scheme: &str| {
            let host = value.strip_prefix(scheme.as_bytes());
            host.is_some_and(|host| self.is_own_host(host))
        };
        if values(HOST).count() != 1 || !values(HOST).all(|it| is_ours(it.as_bytes(), "")) {
            return forbidden("the Host is not this studio's");
        }
        if !values(ORIGIN).all(|it| is_ours(it.as_bytes(), "http://")) {
            return forbidden("the Origin is not this studio's");
        }
        let mut query = request.uri().query().unwrap_or_default().split('&');
        match query.find_map(|pair| pair.strip_prefix("token=")) {
            Some(token) if self.is_own_token(token) => Ok(()),
            _ => forbidden("open the whole address that `thymos studio` printed, with its token"),
        }
    }

    fn is_own_host(&self, host: &[u8]) -> bool {
        // Browsers leave out HTTP's own port.
        let port = format!(":{}", self.port);
        let name = host.strip_suffix(port.as_bytes());
        let name = name.or((self.port == 80).then_some(host));
        matches!(name, Some(b"127.0.0.1" | b"localhost"))
    }

    /// Takes as long wherever the first wrong character is.
    fn is_own_token(&self, token: &str) -> bool {
        let pairs = token.bytes().zip(self.token.bytes());
        token.len() == self.token.len() && pairs.fold(0, |wrong, (a, b)| wrong | (a ^ b)) == 0
    }
}

fn read_body(body: &mut Body) -> Result<Vec<u8>, Refusal> {
    let mut bytes = Vec::new();
    body.take(MAX_BODY_BYTES + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| Refusal(StatusCode::BAD_REQUEST, error.to_string()))?;
    if bytes.len() as u64 > MAX_BODY_BYTES {
        let limit = MAX_BODY_BYTES / MEBIBYTE;
        let cause = format!("the request is larger than the limit of {limit} MiB");
        return Err(Refusal(StatusCode::PAYLOAD_TOO_LARGE, cause));
    }
    Ok(bytes)
}
