# Model-written; not reviewed by a clinician.
name: Neonatal jaundice
synonyms: [Neonatal hyperbilirubinaemia]
icd10cm: P59.9
urgency: urgent
department: paediatrics
implies: neonatal_jaundice
summary: >-
  A newborn turns yellow in the first days, and the unconjugated bilirubin nears the level for phototherapy. Stools are
  pigmented, and the baby is otherwise well.
per_100k: 150
age: {newborn: 1, infant: 0.05, child: 0, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.46
course: [days, weeks]
findings:
  jaundice: 0.96
  neonatal_jaundice: 0.9
  raised_bilirubin: 0.92
  raised_indirect_bilirubin: 0.75
  breastfed: 0.65
  prematurity: 0.22
  poor_feeding: 0.2
  pale_stool: 0.01
  fever: 0.01
settled_by: [Total and direct bilirubin, Blood group and direct antiglobulin test]
treatments: [supportive, observation]
