# Model-written; not reviewed by a clinician.
name: Prader-Willi syndrome
synonyms: [Prader-Labhart-Willi syndrome, PWS]
icd10cm: Q87.11
urgency: routine
department: genetics
summary: >-
  A child who was a floppy infant with a weak suck and poor weight gain develops insatiable appetite, food seeking,
  tantrums and severe obesity from about age two. There is short stature, mild intellectual disability, almond-shaped
  eyes, a narrow forehead, thin upper lip, small hands and feet, and small genitals or undescended testes. Methylation
  testing shows loss of paternal 15q11-q13.
per_100k: 0.7
age: {newborn: 0.6, infant: 0.5, child: 1, teen: 0.3, young: 0.05, middle: 0, old: 0}
female_share: 0.48
course: [months, years]
findings:
  hypotonia: 0.85
  obesity: 0.75
  food_seeking: 0.68
  increased_appetite: 0.75
  almond_eyes: 0.62
  small_hands_feet: 0.58
  short_stature: 0.58
  intellectual_disability: 0.62
  developmental_delay: 0.78
  poor_feeding: 0.52
  weak_cry: 0.42
  undescended_testis: 0.42
  small_testes: 0.32
  thin_upper_lip: 0.38
  anger_outbursts: 0.45
  skin_picking: 0.22
  delayed_puberty: 0.2
  deletion_15q: 0.97
  strabismus: 0.4
  scoliosis: 0.3
  hypopigmentation: 0.35
settled_by: [DNA methylation analysis of 15q11-q13]
treatments: [lifestyle, medication, supportive]
