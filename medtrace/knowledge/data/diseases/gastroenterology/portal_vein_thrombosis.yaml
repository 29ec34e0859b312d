# Model-written; not reviewed by a clinician.
name: Portal vein thrombosis
synonyms: [Extrahepatic portal vein obstruction]
icd10cm: I81
urgency: urgent
department: gastroenterology
summary: >-
  A patient with cirrhosis, a myeloproliferative disorder, pancreatitis or abdominal sepsis has upper abdominal pain, or
  presents later with vomiting of blood and a large spleen. The liver is of normal size and liver tests are near normal
  unless cirrhosis is present. Platelets are low. Doppler ultrasound or CT shows clot in the portal vein or cavernous
  collaterals.
per_100k: 2
age: {newborn: 0, infant: 0.05, child: 0.15, teen: 0.15, young: 0.5, middle: 1, old: 0.9}
female_share: 0.42
course: [days, weeks]
findings:
  abdominal_pain: 0.68
  splenomegaly: 0.62
  varices: 0.52
  haematemesis: 0.3
  ascites: 0.28
  nausea: 0.3
  fever: 0.18
  liver_disease: 0.38
  thrombophilia: 0.22
  oestrogen_use: 0.1
  thrombocytopenia: 0.4
  portal_vein_thrombus: 0.94
  hepatomegaly: 0.08
  jaundice: 0.12
  hepatic_vein_occlusion: 0.02
settled_by: [Doppler ultrasound, Contrast CT]
treatments: [medication, interventional]
