# Model-written; not reviewed by a clinician.
name: Delayed haemolytic transfusion reaction
synonyms: [Delayed hemolytic transfusion reaction, DHTR]
icd10cm: T80.911A
urgency: urgent
department: haematology
summary: >-
  Three days to four weeks after a transfusion, a patient previously sensitized by pregnancy or transfusion, often with
  sickle cell disease, has fatigue, low-grade fever, mild jaundice and dark urine. Hemoglobin has unexpectedly fallen,
  with raised indirect bilirubin, LDH and reticulocytes. The direct antiglobulin test is newly positive and a Kidd, Rh
  or other alloantibody is found.
per_100k: 1
age: {newborn: 0, infant: 0.02, child: 0.2, teen: 0.4, young: 0.9, middle: 0.9, old: 1}
female_share: 0.62
course: [days]
findings:
  blood_transfusion: 0.98
  low_haemoglobin: 0.95
  jaundice: 0.68
  fever: 0.5
  fatigue: 0.65
  dark_urine: 0.42
  direct_coombs: 0.88
  raised_indirect_bilirubin: 0.85
  raised_ldh: 0.85
  low_haptoglobin: 0.72
  reticulocytosis: 0.55
  spherocytes: 0.35
  sickle_cell_disease: 0.28
  recent_surgery: 0.3
  during_transfusion: 0.04
  hypotension: 0.03
settled_by: [Direct antiglobulin test and antibody screen]
treatments: [supportive, observation]
