# Model-written; not reviewed by a clinician.
name: Budd-Chiari syndrome
synonyms: [Hepatic venous outflow obstruction]
icd10cm: I82.0
urgency: emergency
department: gastroenterology
summary: >-
  A young or middle-aged woman with polycythemia vera, another clotting tendency, pregnancy or oral contraceptive use
  develops right upper quadrant pain, a large tender liver and rapidly accumulating ascites, with mild jaundice. Neck
  veins are not distended. Transaminases are raised. Doppler ultrasound shows no flow in the hepatic veins with an
  enlarged caudate lobe, and biopsy shows centrilobular congestion.
per_100k: 0.3
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.15, young: 1, middle: 0.8, old: 0.3}
female_share: 0.62
course: [days, weeks]
findings:
  ascites: 0.88
  abdominal_distension: 0.78
  ruq_pain: 0.7
  hepatomegaly: 0.82
  ruq_tenderness: 0.58
  jaundice: 0.42
  splenomegaly: 0.35
  peripheral_oedema: 0.32
  caput_medusae: 0.2
  dx.polycythaemia_vera: 0.25
  raised_haemoglobin: 0.25
  thrombophilia: 0.2
  oestrogen_use: 0.25
  raised_transaminases: 0.72
  raised_bilirubin: 0.5
  high_saag: 0.35
  hepatic_vein_occlusion: 0.85
  centrilobular_necrosis: 0.2
  raised_jugular_venous_pressure: 0.01
  gastrointestinal_bleeding: 0.1
  confusion: 0.09
settled_by: [Doppler ultrasound of the hepatic veins, CT or MR venography]
treatments: [medication, interventional]
