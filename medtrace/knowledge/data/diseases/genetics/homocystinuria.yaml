# Model-written; not reviewed by a clinician.
name: Homocystinuria
synonyms: [Cystathionine beta-synthase deficiency, Classic homocystinuria, Cystathionine synthase deficiency,
  CBS deficiency]
icd10cm: E72.11
urgency: routine
department: genetics
summary: >-
  A tall, thin, fair child or adolescent with long limbs, pectus deformity, scoliosis and osteoporosis has intellectual
  disability and severe myopia with lenses dislocated downward and inward. Joints are stiff rather than lax. Stroke,
  myocardial infarction or venous thrombosis occurs at an early age. Homocysteine and methionine are high in plasma and
  urine.
per_100k: 0.2
age: {newborn: 0.02, infant: 0.1, child: 1, teen: 0.8, young: 0.25, middle: 0.02, old: 0}
female_share: 0.5
course: [months, years]
findings:
  raised_homocysteine: 0.97
  raised_methionine: 0.85
  lens_dislocation: 0.82
  marfanoid_habitus: 0.75
  tall_stature: 0.65
  intellectual_disability: 0.62
  developmental_delay: 0.55
  high_myopia: 0.5
  pectus_deformity: 0.42
  scoliosis: 0.38
  kyphosis: 0.25
  osteoporosis: 0.4
  venous_thromboembolism: 0.25
  hemiparesis: 0.18
  fair_complexion: 0.35
  high_arched_palate: 0.28
  dilated_thoracic_aorta: 0.02
  joint_hypermobility: 0.08
  tall_thin_build: 0.5
settled_by: [Plasma total homocysteine and methionine]
treatments: [medication, lifestyle]
