# Model-written; not reviewed by a clinician.
name: Hunter syndrome
synonyms: [Mucopolysaccharidosis type II, Iduronate-2-sulfatase deficiency, MPS II, Hunter disease,
  Mucopolysaccharidosis type 2]
icd10cm: E76.1
urgency: routine
department: genetics
summary: >-
  A boy of two to four years has gradually coarsening features, a large head and tongue, hepatosplenomegaly, hernias,
  stiff joints, hearing loss and developmental delay, with hyperactive, aggressive behavior. The corneas are clear, and
  pebbly ivory papules may cover the shoulders. Urine contains heparan and dermatan sulfate and iduronate-2-sulfatase is
  deficient. Maternal uncles may be affected.
per_100k: 0.12
age: {newborn: 0, infant: 0.25, child: 1, teen: 0.08, young: 0.01, middle: 0, old: 0}
female_share: 0.01
course: [months, years]
findings:
  coarse_facies: 0.93
  hepatosplenomegaly: 0.8
  developmental_delay: 0.75
  aggression: 0.55
  hyperactivity: 0.52
  urine_glycosaminoglycans: 0.96
  joint_stiffness: 0.62
  hearing_loss: 0.55
  macrocephaly: 0.52
  macroglossia: 0.45
  short_stature: 0.48
  umbilical_bulge: 0.45
  dysostosis_multiplex: 0.58
  recurrent_sinopulmonary_infections: 0.45
  affected_male_relatives: 0.28
  papules: 0.2
  corneal_clouding: 0.02
settled_by: [Iduronate-2-sulfatase activity, Urine glycosaminoglycans]
treatments: [medication, supportive]
