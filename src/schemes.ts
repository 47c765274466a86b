// One export per set, so that editors show its status and bundlers drop the rest.
import { schemeFor } from './scheme.js';

/** **Broken**: the secret key can be recovered in practice. */
export const rainbow_I_classic = /* @__PURE__ */ schemeFor('rainbow-I-classic');
/** **Broken**: the secret key can be recovered in practice. */
export const rainbow_I_circumzenithal = /* @__PURE__ */ schemeFor('rainbow-I-circumzenithal');
/** **Broken**: the secret key can be recovered in practice. */
export const rainbow_I_compressed = /* @__PURE__ */ schemeFor('rainbow-I-compressed');
/** **Weakened**: Rainbow is broken, and this size misses its level. */
export const rainbow_III_classic = /* @__PURE__ */ schemeFor('rainbow-III-classic');
/** **Weakened**: Rainbow is broken, and this size misses its level. */
export const rainbow_III_circumzenithal = /* @__PURE__ */ schemeFor('rainbow-III-circumzenithal');
/** **Weakened**: Rainbow is broken, and this size misses its level. */
export const rainbow_III_compressed = /* @__PURE__ */ schemeFor('rainbow-III-compressed');
/** **Weakened**: Rainbow is broken, and this size misses its level. */
export const rainbow_V_classic = /* @__PURE__ */ schemeFor('rainbow-V-classic');
/** **Weakened**: Rainbow is broken, and this size misses its level. */
export const rainbow_V_circumzenithal = /* @__PURE__ */ schemeFor('rainbow-V-circumzenithal');
/** **Weakened**: Rainbow is broken, and this size misses its level. */
export const rainbow_V_compressed = /* @__PURE__ */ schemeFor('rainbow-V-compressed');
/** **Broken**: attacked, and dropped by its designers. */
export const mq_sign_ss_I = /* @__PURE__ */ schemeFor('mq-sign-ss-I');
/** **Broken**: attacked, and dropped by its designers. */
export const mq_sign_ss_III = /* @__PURE__ */ schemeFor('mq-sign-ss-III');
/** **Broken**: attacked, and dropped by its designers. */
export const mq_sign_ss_V = /* @__PURE__ */ schemeFor('mq-sign-ss-V');
/** **Broken**: attacked, and dropped by its designers. */
export const mq_sign_rs_I = /* @__PURE__ */ schemeFor('mq-sign-rs-I');
/** **Broken**: attacked, and dropped by its designers. */
export const mq_sign_rs_III = /* @__PURE__ */ schemeFor('mq-sign-rs-III');
/** **Broken**: attacked, and dropped by its designers. */
export const mq_sign_rs_V = /* @__PURE__ */ schemeFor('mq-sign-rs-V');
/** **Broken**: attacked, and dropped by its designers. */
export const mq_sign_sr_I = /* @__PURE__ */ schemeFor('mq-sign-sr-I');
/** **Broken**: attacked, and dropped by its designers. */
export const mq_sign_sr_III = /* @__PURE__ */ schemeFor('mq-sign-sr-III');
/** **Broken**: attacked, and dropped by its designers. */
export const mq_sign_sr_V = /* @__PURE__ */ schemeFor('mq-sign-sr-V');
/** **Weakened**: assumed to miss its level. Not a standard. */
export const mq_sign_rr_I = /* @__PURE__ */ schemeFor('mq-sign-rr-I');
/** **Weakened**: assumed to miss its level. Not a standard. */
export const mq_sign_rr_III = /* @__PURE__ */ schemeFor('mq-sign-rr-III');
/** **Weakened**: assumed to miss its level. Not a standard. */
export const mq_sign_rr_V = /* @__PURE__ */ schemeFor('mq-sign-rr-V');
/** **Weakened**: misses its level. Not a standard. */
export const mq_sign2_lr_I = /* @__PURE__ */ schemeFor('mq-sign2-lr-I');
/** **Weakened**: misses its level. Not a standard. */
export const mq_sign2_lr_III = /* @__PURE__ */ schemeFor('mq-sign2-lr-III');
/** **Weakened**: misses its level. Not a standard. */
export const mq_sign2_lr_V = /* @__PURE__ */ schemeFor('mq-sign2-lr-V');
/** **Weakened**: assumed to miss its level. Not a standard. */
export const mq_sign2_rr_I = /* @__PURE__ */ schemeFor('mq-sign2-rr-I');
/** **Weakened**: assumed to miss its level. Not a standard. */
export const mq_sign2_rr_III = /* @__PURE__ */ schemeFor('mq-sign2-rr-III');
/** **Weakened**: assumed to miss its level. Not a standard. */
export const mq_sign2_rr_V = /* @__PURE__ */ schemeFor('mq-sign2-rr-V');
/** A NIST **candidate**, not a standard. */
export const uov_r2_Is_classic = /* @__PURE__ */ schemeFor('uov-r2-Is-classic');
/** The set to choose if in doubt. A NIST **candidate**, not a standard. */
export const uov_r2_Is_pkc = /* @__PURE__ */ schemeFor('uov-r2-Is-pkc');
/** A NIST **candidate**, not a standard. */
export const uov_r2_Is_pkc_skc = /* @__PURE__ */ schemeFor('uov-r2-Is-pkc-skc');
/** **Weakened**: misses its level. Not a standard. */
export const uov_r2_Ip_classic = /* @__PURE__ */ schemeFor('uov-r2-Ip-classic');
/** **Weakened**: misses its level. Not a standard. */
export const uov_r2_Ip_pkc = /* @__PURE__ */ schemeFor('uov-r2-Ip-pkc');
/** **Weakened**: misses its level. Not a standard. */
export const uov_r2_Ip_pkc_skc = /* @__PURE__ */ schemeFor('uov-r2-Ip-pkc-skc');
/** **Weakened**: misses its level. Not a standard. */
export const uov_r2_III_classic = /* @__PURE__ */ schemeFor('uov-r2-III-classic');
/** **Weakened**: misses its level. Not a standard. */
export const uov_r2_III_pkc = /* @__PURE__ */ schemeFor('uov-r2-III-pkc');
/** **Weakened**: misses its level. Not a standard. */
export const uov_r2_III_pkc_skc = /* @__PURE__ */ schemeFor('uov-r2-III-pkc-skc');
/** **Weakened**: misses its level. Not a standard. */
export const uov_r2_V_classic = /* @__PURE__ */ schemeFor('uov-r2-V-classic');
/** **Weakened**: misses its level. Not a standard. */
export const uov_r2_V_pkc = /* @__PURE__ */ schemeFor('uov-r2-V-pkc');
/** **Weakened**: misses its level. Not a standard. */
export const uov_r2_V_pkc_skc = /* @__PURE__ */ schemeFor('uov-r2-V-pkc-skc');
