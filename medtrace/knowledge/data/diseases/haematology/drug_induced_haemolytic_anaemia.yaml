# Model-written; not reviewed by a clinician.
name: Drug-induced immune haemolytic anaemia
synonyms: [Drug-induced immune hemolytic anemia, Drug-induced hemolytic anemia,
  Drug-induced autoimmune hemolytic anemia, Penicillin-induced hemolytic anemia]
icd10cm: D59.0
urgency: urgent
department: haematology
is_a: autoimmune_haemolytic_anaemia
summary: >-
  Days to weeks after starting a cephalosporin, piperacillin, high-dose penicillin, methyldopa or an anti-inflammatory
  drug, a patient develops fatigue, pallor, jaundice and dark urine. Hemoglobin has fallen, with high reticulocytes, LDH
  and indirect bilirubin and low haptoglobin. The smear shows spherocytes and the direct antiglobulin test is positive.
per_100k: 0.5
age: {newborn: 0, infant: 0.05, child: 0.3, teen: 0.3, young: 0.6, middle: 0.9, old: 1}
female_share: 0.55
course: [days, weeks]
findings:
  low_haemoglobin: 0.98
  direct_coombs: 0.95
  new_medication: 0.65
  cephalosporin: 0.35
  penicillin: 0.35
  methyldopa: 0.15
  jaundice: 0.65
  dark_urine: 0.5
  pallor: 0.7
  fatigue: 0.85
  spherocytes: 0.55
  reticulocytosis: 0.75
  raised_ldh: 0.88
  low_haptoglobin: 0.85
  raised_indirect_bilirubin: 0.8
  bite_cells: 0.02
settled_by: [Direct antiglobulin test, Drug-dependent antibody testing]
treatments: [supportive]
