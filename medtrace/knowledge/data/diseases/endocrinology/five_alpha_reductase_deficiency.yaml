# Model-written; not reviewed by a clinician.
name: "5-alpha-reductase deficiency"
synonyms: ["5-alpha reductase type 2 deficiency", Steroid 5-alpha-reductase deficiency,
  Pseudovaginal perineoscrotal hypospadias]
icd10cm: E29.1
urgency: routine
department: endocrinology
summary: >-
  A child raised as a girl, born with female or ambiguous genitalia, virilizes at puberty: the voice deepens, muscle
  bulk increases and the clitoris enlarges into a phallus. Breasts do not develop and menses never begin. There is a
  blind vaginal pouch with testes in the groin or labia and no uterus. The karyotype is 46,XY, with normal male
  testosterone and a high testosterone to dihydrotestosterone ratio.
per_100k: 0.1
age: {newborn: 0.5, infant: 0.2, child: 0.15, teen: 1, young: 0.12, middle: 0, old: 0}
female_share: 0.7
course: [months, years]
findings:
  primary_amenorrhoea: 0.68
  clitoromegaly: 0.72
  ambiguous_genitalia: 0.48
  deepened_voice: 0.52
  karyotype_46xy: 0.62
  absent_uterus: 0.62
  blind_vagina: 0.52
  undescended_testis: 0.45
  groin_lump: 0.32
  delayed_puberty: 0.42
  raised_testosterone: 0.38
  ventral_meatus: 0.22
  micropenis: 0.2
  consanguinity: 0.18
  acne: 0.18
  normal_breast_development: 0.02
settled_by: [Testosterone to dihydrotestosterone ratio, Karyotype and SRD5A2 sequencing]
treatments: [medication, surgery, supportive]
