# Model-written; not reviewed by a clinician.
name: Cold agglutinin disease
synonyms: [Cold autoimmune hemolytic anemia, Cold agglutinin syndrome, Cold hemagglutinin disease,
  IgM-mediated hemolytic anemia, Cold agglutinin hemolytic anemia]
icd10cm: D59.12
urgency: urgent
department: haematology
is_a: autoimmune_haemolytic_anaemia
summary: >-
  An older adult with a lymphoid clone, or a young person recovering from Mycoplasma pneumonia or mononucleosis, has
  fatigue, jaundice and painful blue fingers, toes, nose and ears in the cold, with dark urine after cold exposure.
  There is hemolytic anemia with red cell clumps on the smear. The direct antiglobulin test is positive for C3 only and
  the cold agglutinin titer is high.
per_100k: 0.7
age: {newborn: 0, infant: 0, child: 0.1, teen: 0.2, young: 0.3, middle: 0.5, old: 1}
female_share: 0.56
course: [days, weeks, months]
findings:
  low_haemoglobin: 0.95
  cold_agglutinins: 0.92
  direct_coombs: 0.9
  red_cell_agglutination: 0.75
  raynaud_phenomenon: 0.5
  cyanosis: 0.3
  livedo_reticularis: 0.15
  fatigue: 0.8
  pallor: 0.55
  jaundice: 0.45
  dark_urine: 0.3
  reticulocytosis: 0.8
  raised_ldh: 0.85
  low_haptoglobin: 0.8
  raised_indirect_bilirubin: 0.75
  mycoplasma_test: 0.2
  cough: 0.25
  igm_paraprotein: 0.25
  haemolysis: 0.85
  splenomegaly: 0.14
settled_by: [Direct antiglobulin test, Cold agglutinin titre]
treatments: [lifestyle, immunotherapy]
