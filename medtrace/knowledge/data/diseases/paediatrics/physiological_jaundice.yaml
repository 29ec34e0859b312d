# Model-written; not reviewed by a clinician.
name: Physiological jaundice of the newborn
synonyms: [Physiologic jaundice, Physiologic neonatal jaundice, Benign neonatal hyperbilirubinemia,
  Physiological neonatal hyperbilirubinemia]
icd10cm: P59.9
urgency: routine
by_exclusion: true
department: paediatrics
is_a: neonatal_hyperbilirubinaemia
summary: >-
  A healthy term newborn becomes yellow in the face and chest on the second to fourth day of life. The baby is alert,
  feeds well and has normal stools, wet diapers and weight. Bilirubin is unconjugated and peaks below about 15 mg/dL,
  with normal hemoglobin and reticulocytes and a negative Coombs test. It fades within one to two weeks.
per_100k: 200
age: {newborn: 1, infant: 0.005, child: 0, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.46
course: [days]
findings:
  jaundice: 0.99
  neonatal_jaundice: 0.85
  raised_bilirubin: 0.97
  raised_indirect_bilirubin: 0.95
  breastfed: 0.55
  prematurity: 0.15
  asian_ancestry: 0.15
  first_day_jaundice: 0.01
  raised_direct_bilirubin: 0.02
  direct_coombs: 0.01
  low_haemoglobin: 0.02
  poor_feeding: 0.04
  pale_stool: 0.005
  hepatomegaly: 0.02
  fever: 0.01
  dehydration: 0.02
settled_by: [Total and direct bilirubin, Blood group and direct antiglobulin test]
treatments: [observation, supportive]
