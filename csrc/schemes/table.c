/* The 39 parameter sets. An id never changes its bytes. */
#include "schemes/scheme.h"

enum { SHORT_BOTH = MQSIG_SHORT_PUBLIC | MQSIG_SHORT_SECRET };

// clang-format off
#define KEY_FORMS(stem, short_public, short_both, ...)  \
  {stem "-classic", __VA_ARGS__, 0},                    \
  {stem short_public, __VA_ARGS__, MQSIG_SHORT_PUBLIC}, \
  {stem short_both, __VA_ARGS__, SHORT_BOTH}

#define RAINBOW(level, field, hash, v, o1, o2) \
  KEY_FORMS("rainbow-" level, "-circumzenithal", "-compressed", &mqsig_rainbow, field, hash, v, o1, o2)

#define UOV(size, field, n, m) \
  KEY_FORMS("uov-r2-" size, "-pkc", "-pkc-skc", &mqsig_uov, field, MQSIG_SHAKE256, (n) - (m), m, 0)

#define MQ_SIGN(stem, hash, form)                                             \
  {stem "-I",   &mqsig_mq_sign, &mqsig_gf256_tower, hash,  72, 46, 0, form}, \
  {stem "-III", &mqsig_mq_sign, &mqsig_gf256_tower, hash, 112, 72, 0, form}, \
  {stem "-V",   &mqsig_mq_sign, &mqsig_gf256_tower, hash, 148, 96, 0, form}

const mqsig_scheme mqsig_schemes[MQSIG_SCHEME_COUNT] = {
  RAINBOW("I",   &mqsig_gf16_tower,  MQSIG_SHA256, 36, 32, 32),
  RAINBOW("III", &mqsig_gf256_tower, MQSIG_SHA384, 68, 32, 48),
  RAINBOW("V",   &mqsig_gf256_tower, MQSIG_SHA512, 96, 36, 64),

  MQ_SIGN("mq-sign-ss",  MQSIG_SHA512,   MQSIG_SPARSE_VV | MQSIG_SPARSE_VO),
  MQ_SIGN("mq-sign-rs",  MQSIG_SHA512,   MQSIG_SPARSE_VO),
  MQ_SIGN("mq-sign-sr",  MQSIG_SHA512,   MQSIG_SPARSE_VV),
  MQ_SIGN("mq-sign-rr",  MQSIG_SHA512,   0),
  MQ_SIGN("mq-sign2-rr", MQSIG_SHAKE256, MQSIG_VERSION_2),
  MQ_SIGN("mq-sign2-lr", MQSIG_SHAKE256, MQSIG_VERSION_2 | MQSIG_LINEAR_FORMS_VV),

  UOV("Is",  &mqsig_gf16_uov,  160, 64),
  UOV("Ip",  &mqsig_gf256_aes, 112, 44),
  UOV("III", &mqsig_gf256_aes, 184, 72),
  UOV("V",   &mqsig_gf256_aes, 244, 96),
};
// clang-format on
