# Model-written; not reviewed by a clinician.
name: Haemolytic disease of the newborn
synonyms: [Hemolytic disease of the newborn, Erythroblastosis fetalis, Hemolytic disease of the fetus and newborn,
  Rh incompatibility, ABO hemolytic disease of the newborn, Rhesus disease, Rh isoimmunization, Rh hemolytic disease,
  HDFN]
icd10cm: P55.9
urgency: emergency
department: paediatrics
implies: rh_negative_mother
summary: >-
  The baby of a group O mother, or of an Rh-negative mother with an earlier pregnancy and no anti-D prophylaxis, is
  jaundiced within the first 24 hours. Severe cases have pallor, hepatosplenomegaly and hydrops. Unconjugated bilirubin
  rises quickly, with anemia, reticulocytosis, nucleated red cells or spherocytes, and a positive direct Coombs test.
per_100k: 8
age: {newborn: 1, infant: 0.02, child: 0, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.5
course: [hours, days]
findings:
  jaundice: 0.93
  first_day_jaundice: 0.68
  neonatal_jaundice: 0.85
  rh_negative_mother: 0.82
  direct_coombs: 0.9
  raised_indirect_bilirubin: 0.95
  low_haemoglobin: 0.75
  reticulocytosis: 0.82
  pallor: 0.45
  hepatosplenomegaly: 0.35
  hydrops_fetalis: 0.16
  nucleated_red_cells: 0.45
  spherocytes: 0.35
  present_from_birth: 0.45
  raised_direct_bilirubin: 0.05
  fever: 0.02
  haemolysis: 0.85
  severe_anaemia: 0.2
settled_by: [Direct antiglobulin test with maternal and infant blood groups, Bilirubin and blood count]
treatments: [supportive, interventional]
