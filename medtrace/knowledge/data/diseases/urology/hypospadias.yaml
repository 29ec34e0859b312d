# Model-written; not reviewed by a clinician.
name: Hypospadias
synonyms: [Penile hypospadias, Glanular hypospadias]
icd10cm: Q54.9
urgency: routine
department: urology
summary: >-
  A newborn boy has his urethral opening on the underside of the glans, shaft or scrotum instead of at the tip. The
  foreskin is incomplete below and forms a dorsal hood, and the penis may curve downward. The urine stream is deflected
  down or sprays. An undescended testis or inguinal hernia may accompany it, and the infant is otherwise well.
per_100k: 5
age: {newborn: 1, infant: 0.3, child: 0.03, teen: 0.003, young: 0, middle: 0, old: 0}
female_share: 0
only: {sex: M}
course: [days, months]
findings:
  ventral_meatus: 0.98
  penile_curvature: 0.42
  spraying_stream: 0.35
  present_from_birth: 0.58
  undescended_testis: 0.1
  low_birth_weight: 0.14
  prematurity: 0.14
  fever: 0.01
  dysuria: 0.02
settled_by: [Clinical diagnosis]
treatments: [surgery]
