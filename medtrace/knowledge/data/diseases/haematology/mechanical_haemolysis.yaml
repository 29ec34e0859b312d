# Model-written; not reviewed by a clinician.
name: Mechanical haemolytic anaemia
synonyms: [Mechanical hemolytic anemia, Macroangiopathic hemolytic anemia, Prosthetic valve hemolysis,
  Traumatic cardiac hemolytic anemia, Valve-related hemolytic anemia, Mechanical hemolysis]
icd10cm: D59.4
urgency: urgent
department: haematology
is_a: anaemia
summary: >-
  An adult with a mechanical heart valve, a paravalvular leak or severe calcific aortic stenosis has increasing fatigue,
  exertional dyspnea, pallor, mild jaundice and dark urine, with a murmur. There is Coombs-negative anemia with high LDH
  and reticulocytes and low haptoglobin. The smear shows schistocytes and helmet cells, while the platelet count is
  normal.
per_100k: 1
age: {newborn: 0, infant: 0, child: 0.03, teen: 0.05, young: 0.2, middle: 0.6, old: 1}
female_share: 0.45
course: [weeks, months]
findings:
  low_haemoglobin: 0.98
  schistocytes: 0.92
  prosthetic_valve: 0.8
  known_aortic_stenosis: 0.25
  murmur: 0.7
  raised_ldh: 0.95
  low_haptoglobin: 0.9
  reticulocytosis: 0.8
  raised_indirect_bilirubin: 0.65
  fatigue: 0.85
  exertional_dyspnoea: 0.55
  pallor: 0.6
  jaundice: 0.35
  dark_urine: 0.3
  warfarin: 0.5
  thrombocytopenia: 0.08
  direct_coombs: 0.02
settled_by: [Blood film and haemolysis screen, Echocardiography]
treatments: [supportive, surgery]
