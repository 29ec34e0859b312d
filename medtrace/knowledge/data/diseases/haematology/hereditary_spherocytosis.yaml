# Model-written; not reviewed by a clinician.
name: Hereditary spherocytosis
synonyms: [Congenital spherocytosis, Minkowski-Chauffard syndrome, Spherocytic anemia, Familial spherocytosis,
  Congenital spherocytic anemia]
icd10cm: D58.0
urgency: routine
department: haematology
is_a: anaemia
summary: >-
  A child or young adult of Northern European ancestry, whose parent had a splenectomy or early gallstones, has pallor,
  intermittent jaundice and splenomegaly, often with prolonged neonatal jaundice. There is hemolytic anemia with high
  reticulocytes, high MCHC and indirect bilirubin. The smear shows small round red cells without central pallor. The
  Coombs test is negative; osmotic fragility is increased and eosin-5-maleimide binding reduced.
per_100k: 3
age: {newborn: 0.7, infant: 0.6, child: 1, teen: 0.6, young: 0.4, middle: 0.1, old: 0.03}
female_share: 0.5
course: [weeks, months, years]
findings:
  low_haemoglobin: 0.88
  spherocytes: 0.95
  raised_mchc: 0.75
  osmotic_fragility: 0.88
  reticulocytosis: 0.9
  splenomegaly: 0.78
  jaundice: 0.68
  pallor: 0.6
  fatigue: 0.55
  raised_indirect_bilirubin: 0.8
  raised_rdw: 0.6
  family_anaemia: 0.45
  family_splenectomy: 0.3
  gallstones: 0.3
  neonatal_jaundice: 0.3
  raised_ldh: 0.55
  low_haptoglobin: 0.55
  northern_european_ancestry: 0.3
  direct_coombs: 0.02
  haemolysis: 0.85
settled_by: [Eosin-5-maleimide binding test, Blood film, Direct antiglobulin test]
treatments: [supportive, surgery]
