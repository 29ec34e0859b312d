# Model-written; not reviewed by a clinician.
name: Acute promyelocytic leukaemia
synonyms: [Acute promyelocytic leukemia, APL, APML, AML M3, Acute myeloid leukemia M3]
icd10cm: C92.40
urgency: emergency
department: haematology
is_a: acute_myeloid_leukaemia
summary: >-
  A young or middle-aged adult has days to weeks of fatigue and striking bleeding, with ecchymoses, petechiae,
  nosebleeds and oozing gums. There is pancytopenia with disseminated intravascular coagulation: prolonged PT and aPTT,
  low fibrinogen and high D-dimer. Blood and marrow show heavily granulated promyelocytes with bundles of Auer rods, and
  cytogenetics shows t(15;17) with PML-RARA.
per_100k: 0.7
age: {newborn: 0, infant: 0.02, child: 0.1, teen: 0.3, young: 0.9, middle: 1, old: 0.6}
female_share: 0.5
course: [days, weeks]
findings:
  promyelocytes: 0.85
  auer_rods: 0.85
  pml_rara: 0.96
  blasts: 0.88
  thrombocytopenia: 0.95
  low_haemoglobin: 0.9
  pancytopenia: 0.55
  prolonged_pt: 0.75
  prolonged_aptt: 0.5
  low_fibrinogen: 0.72
  raised_d_dimer: 0.9
  easy_bruising: 0.75
  gum_bleeding: 0.55
  petechiae: 0.6
  epistaxis: 0.35
  fatigue: 0.8
  fever: 0.4
  pallor: 0.55
  schistocytes: 0.15
  lymphadenopathy: 0.04
  splenomegaly: 0.08
  leucopenia: 0.6
  heavy_periods: 0.12
settled_by: [PML-RARA testing, Blood film, Clotting screen with fibrinogen]
treatments: [chemotherapy, supportive]
