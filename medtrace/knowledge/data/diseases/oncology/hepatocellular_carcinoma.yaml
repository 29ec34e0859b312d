# Model-written; not reviewed by a clinician.
name: Hepatocellular carcinoma
synonyms: [HCC, Hepatoma, Primary liver cancer]
icd10cm: C22.0
urgency: urgent
department: oncology
summary: >-
  An older man with cirrhosis or chronic hepatitis B or C has weight loss, right upper quadrant pain, early satiety and
  suddenly worsening ascites or jaundice. The liver is enlarged, hard and irregular. Alpha-fetoprotein is raised, and
  there may be polycythemia or hypoglycemia. CT or MRI shows a mass with arterial enhancement and venous washout,
  sometimes invading the portal vein.
per_100k: 8
age: {newborn: 0, infant: 0, child: 0.003, teen: 0.005, young: 0.06, middle: 0.7, old: 1}
female_share: 0.25
course: [weeks, months]
findings:
  liver_disease: 0.75
  weight_loss: 0.7
  ruq_pain: 0.58
  fatigue: 0.55
  appetite_loss: 0.45
  hepatomegaly: 0.55
  nodular_liver: 0.52
  ascites: 0.48
  jaundice: 0.42
  ruq_mass: 0.2
  hbsag: 0.28
  dx.hepatitis_c: 0.35
  alcohol_excess: 0.38
  raised_afp: 0.72
  raised_transaminases: 0.65
  raised_alp: 0.5
  liver_mass: 0.95
  arterial_washout: 0.52
  portal_vein_thrombus: 0.15
  raised_haemoglobin: 0.06
settled_by: [Multiphase liver CT or MRI, Alpha-fetoprotein]
treatments: [surgery, interventional, immunotherapy]
