# Model-written; not reviewed by a clinician.
name: Hurler syndrome
synonyms: [Mucopolysaccharidosis type I, Alpha-L-iduronidase deficiency, MPS I, Hurler disease,
  Mucopolysaccharidosis type 1]
icd10cm: E76.01
urgency: routine
department: genetics
summary: >-
  An infant who seemed normal at birth develops coarse facial features, a large head and tongue, cloudy corneas, noisy
  breathing with repeated ear and chest infections, hernias, hepatosplenomegaly, stiff joints and a gibbus between six
  and twenty-four months. Development and growth stall. Radiographs show dysostosis multiplex, urine contains heparan
  and dermatan sulfate, and alpha-L-iduronidase is deficient.
per_100k: 0.15
age: {newborn: 0.02, infant: 1, child: 0.6, teen: 0.02, young: 0, middle: 0, old: 0}
female_share: 0.5
course: [months]
findings:
  coarse_facies: 0.94
  corneal_clouding: 0.88
  hepatosplenomegaly: 0.82
  developmental_delay: 0.85
  urine_glycosaminoglycans: 0.96
  dysostosis_multiplex: 0.72
  macroglossia: 0.48
  macrocephaly: 0.48
  umbilical_bulge: 0.48
  joint_stiffness: 0.52
  short_stature: 0.52
  kyphosis: 0.42
  recurrent_sinopulmonary_infections: 0.48
  flat_face: 0.42
  frontal_bossing: 0.38
  hearing_loss: 0.35
  murmur: 0.3
  cherry_red_spot: 0.01
  hepatomegaly: 0.8
  hypertrichosis: 0.4
settled_by: [Alpha-L-iduronidase activity, Urine glycosaminoglycans]
treatments: [medication, supportive]
