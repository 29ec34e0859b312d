# Model-written; not reviewed by a clinician.
name: Dengue
synonyms: [Dengue fever, Breakbone fever, Dengue hemorrhagic fever, Severe dengue, Dengue shock syndrome,
  Dengue virus infection]
icd10cm: A90
urgency: urgent
department: infectious_diseases
summary: >-
  Within two weeks of travel to Southeast Asia, Latin America or the Caribbean with mosquito bites, a patient has sudden
  high fever, headache, pain behind the eyes and severe muscle, bone and joint pain. A blanching macular rash,
  petechiae, bleeding gums and a positive tourniquet test follow. There is leukopenia, thrombocytopenia and raised
  transaminases. Severe cases develop abdominal pain, rising hematocrit, effusions and shock as the fever falls.
per_100k: 4
age: {newborn: 0.01, infant: 0.15, child: 0.6, teen: 0.9, young: 1, middle: 0.6, old: 0.25}
female_share: 0.5
course: [days]
findings:
  fever: 0.98
  high_fever: 0.55
  headache: 0.82
  periorbital_pain: 0.5
  eye_pain: 0.35
  myalgia: 0.82
  joint_pain: 0.6
  bone_pain: 0.2
  maculopapular_rash: 0.5
  petechiae: 0.35
  tourniquet_test: 0.3
  gum_bleeding: 0.18
  vomiting: 0.4
  abdominal_pain: 0.25
  thrombocytopenia: 0.8
  leucopenia: 0.7
  raised_transaminases: 0.6
  raised_haemoglobin: 0.2
  tropical_exposure: 0.93
  southeast_asia_exposure: 0.35
  latin_america_exposure: 0.3
  caribbean_exposure: 0.18
  mosquito_bite: 0.45
  dengue_test: 0.9
  leucocytosis: 0.03
  joint_swelling: 0.03
  nausea: 0.52
  ascites: 0.08
settled_by: ["Dengue NS1 antigen, PCR or IgM", Platelet count and hematocrit]
treatments: [supportive]
