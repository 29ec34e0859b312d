# Model-written; not reviewed by a clinician.
name: Terminal complement deficiency
synonyms: [C5-C9 deficiency, Late complement deficiency, Membrane attack complex deficiency,
  Late complement component deficiency]
icd10cm: D84.1
urgency: routine
department: immunology
summary: >-
  An otherwise healthy adolescent or young adult has a second or third episode of meningococcal meningitis or sepsis, or
  disseminated gonococcal infection, with fever, headache, stiff neck and petechiae. Relatives may have had the same.
  Blood counts and immunoglobulins are normal. Total hemolytic complement (CH50) is nearly absent with normal C3 and C4.
per_100k: 0.12
age: {newborn: 0, infant: 0.05, child: 0.4, teen: 1, young: 0.8, middle: 0.1, old: 0.02}
female_share: 0.45
course: [days, years]
findings:
  recurrent_neisseria: 0.88
  meningococcus: 0.7
  gram_negative_diplococci: 0.7
  low_complement: 0.92
  fever: 0.7
  headache: 0.5
  neck_stiffness: 0.48
  petechiae: 0.42
  gonococcus: 0.18
  family_similar_illness: 0.22
  dx.bacterial_meningitis: 0.5
  low_igg: 0.02
  low_c4: 0.03
settled_by: [CH50 and individual complement components]
treatments: [antibiotics, immunotherapy]
