# Model-written; not reviewed by a clinician.
name: Breast milk jaundice
synonyms: [Breastmilk jaundice, Late-onset breast milk jaundice, Human milk jaundice]
icd10cm: P59.3
urgency: routine
department: paediatrics
is_a: neonatal_hyperbilirubinaemia
summary: >-
  An exclusively breastfed baby remains or becomes jaundiced in the second or third week of life, sometimes until twelve
  weeks. The infant feeds vigorously, gains weight well and has yellow stools, pale urine and a normal examination.
  Bilirubin is unconjugated, and hemoglobin, reticulocytes, Coombs test, liver enzymes and thyroid tests are normal.
per_100k: 25
age: {newborn: 1, infant: 0.25, child: 0, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.47
course: [days, weeks]
findings:
  jaundice: 0.99
  neonatal_jaundice: 0.8
  breastfed: 0.97
  raised_bilirubin: 0.97
  raised_indirect_bilirubin: 0.96
  family_similar_illness: 0.12
  first_day_jaundice: 0.01
  raised_direct_bilirubin: 0.02
  poor_feeding: 0.02
  dehydration: 0.01
  weight_loss: 0.02
  pale_stool: 0.005
  hepatomegaly: 0.01
  direct_coombs: 0.01
  formula_fed: 0.02
settled_by: [Total and direct bilirubin]
treatments: [observation]
