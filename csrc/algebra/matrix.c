#include "algebra/matrix.h"

mqsig_matrix mqsig_job_matrix(mqsig_job *job, mqsig_algebra algebra, size_t inputs,
                              size_t outputs) {
  mqsig_matrix matrix = {.inputs = inputs, .outputs = outputs};
  matrix.factors = mqsig_job_allocate(job, inputs * outputs * sizeof *matrix.factors);
  const mqsig_bulk_kernels *bulk = algebra.kernels->bulk;
  size_t len = bulk ? bulk->len(algebra.field, &matrix) : 0;
  matrix.bulk = len > 0 ? mqsig_job_allocate(job, len) : NULL;
  return matrix;
}

typedef struct {
  mqsig_algebra algebra;
  mqsig_matrix matrix;
} preparation;

static void prepare(void *context, size_t index) {
  const preparation *p = context;
  p->algebra.kernels->bulk->prepare(p->algebra.field, &p->matrix, index);
}

void mqsig_plan_bulk(mqsig_job *job, mqsig_algebra algebra, mqsig_matrix matrix) {
  if (matrix.bulk) {
    void *context = mqsig_job_keep(job, &(preparation){algebra, matrix}, sizeof(preparation));
    size_t tasks = (matrix.outputs + MQSIG_BULK_OUTPUTS - 1) / MQSIG_BULK_OUTPUTS;
    mqsig_job_add(job, (mqsig_stage){prepare, NULL, context, tasks});
  }
}
