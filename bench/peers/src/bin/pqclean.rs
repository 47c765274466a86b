//! PQClean's portable Rainbow. We call its C functions, since the crate's wrappers copy keys.
#![allow(deprecated)] // The crate marks all of Rainbow so, since it is broken.

use mqsig_peers::{Lengths, Message, Outcome, Scheme};
use pqcrypto_rainbow::{ffi, rainbowiclassic, rainbowiiiclassic, rainbowvclassic};

struct Rainbow {
    lengths: [usize; 3],
    keygen: unsafe extern "C" fn(*mut u8, *mut u8) -> i32,
    sign: unsafe extern "C" fn(*mut u8, *mut usize, *const u8, usize, *const u8) -> i32,
    verify: unsafe extern "C" fn(*const u8, usize, *const u8, usize, *const u8) -> i32,
}

// SAFETY, for each call: the buffers have the lengths that the crate itself reports.
impl Scheme for Rainbow {
    fn lengths(&self) -> Lengths {
        let [public_key, secret_key, signature] = self.lengths;
        Lengths {
            public_key,
            secret_key,
            signature,
        }
    }

    fn keygen(&self, public_key: &mut [u8], secret_key: &mut [u8]) -> bool {
        unsafe { (self.keygen)(public_key.as_mut_ptr(), secret_key.as_mut_ptr()) == 0 }
    }

    fn sign(&self, signature: &mut [u8], message: &Message, secret_key: &[u8]) -> bool {
        let (out, key) = (signature.as_mut_ptr(), secret_key.as_ptr());
        unsafe { (self.sign)(out, &mut 0, message.as_ptr(), message.len(), key) == 0 }
    }

    fn verify(&self, signature: &[u8], message: &Message, public_key: &[u8]) -> bool {
        let (claim, len, key) = (signature.as_ptr(), signature.len(), public_key.as_ptr());
        unsafe { (self.verify)(claim, len, message.as_ptr(), message.len(), key) == 0 }
    }
}

macro_rules! rainbow {
    ($set:ident, $keygen:ident, $sign:ident, $verify:ident) => {
        Box::new(Rainbow {
            lengths: [
                $set::public_key_bytes(),
                $set::secret_key_bytes(),
                $set::signature_bytes(),
            ],
            keygen: ffi::$keygen,
            sign: ffi::$sign,
            verify: ffi::$verify,
        })
    };
}

fn find(id: &str) -> Outcome<Box<dyn Scheme>> {
    Ok(match id {
        "rainbow-I-classic" => rainbow!(
            rainbowiclassic,
            PQCLEAN_RAINBOWICLASSIC_CLEAN_crypto_sign_keypair,
            PQCLEAN_RAINBOWICLASSIC_CLEAN_crypto_sign_signature,
            PQCLEAN_RAINBOWICLASSIC_CLEAN_crypto_sign_verify
        ),
        "rainbow-III-classic" => rainbow!(
            rainbowiiiclassic,
            PQCLEAN_RAINBOWIIICLASSIC_CLEAN_crypto_sign_keypair,
            PQCLEAN_RAINBOWIIICLASSIC_CLEAN_crypto_sign_signature,
            PQCLEAN_RAINBOWIIICLASSIC_CLEAN_crypto_sign_verify
        ),
        "rainbow-V-classic" => rainbow!(
            rainbowvclassic,
            PQCLEAN_RAINBOWVCLASSIC_CLEAN_crypto_sign_keypair,
            PQCLEAN_RAINBOWVCLASSIC_CLEAN_crypto_sign_signature,
            PQCLEAN_RAINBOWVCLASSIC_CLEAN_crypto_sign_verify
        ),
        _ => return Err("unknown scheme"),
    })
}

fn main() {
    mqsig_peers::serve(find);
}
