# Model-written; not reviewed by a clinician.
name: Cholangiocarcinoma
synonyms: [Bile duct cancer, Klatskin tumor, Bile duct carcinoma]
icd10cm: C22.1
urgency: urgent
department: oncology
summary: >-
  An older adult, or a younger one with primary sclerosing cholangitis or liver fluke exposure, has progressive painless
  jaundice, itching, pale stools, dark urine and weight loss. Conjugated bilirubin, alkaline phosphatase and CA 19-9 are
  raised, with normal alpha-fetoprotein. Imaging shows dilated intrahepatic ducts above a hilar stricture or mass and a
  normal pancreas. Brushings show adenocarcinoma.
per_100k: 2
age: {newborn: 0, infant: 0, child: 0, teen: 0.001, young: 0.03, middle: 0.45, old: 1}
female_share: 0.45
course: [weeks, months]
findings:
  jaundice: 0.88
  painless_jaundice: 0.42
  itching: 0.6
  dark_urine: 0.6
  pale_stool: 0.55
  weight_loss: 0.7
  fatigue: 0.48
  ruq_pain: 0.35
  hepatomegaly: 0.3
  palpable_gallbladder: 0.12
  dx.primary_sclerosing_cholangitis: 0.2
  dx.ulcerative_colitis: 0.14
  raised_direct_bilirubin: 0.85
  raised_alp: 0.9
  raised_ggt: 0.52
  raised_ca199: 0.62
  raised_cea: 0.25
  dilated_bile_ducts: 0.82
  bile_duct_mass: 0.72
  liver_mass: 0.28
  pancreatic_mass: 0.02
  raised_afp: 0.03
  fever: 0.1
settled_by: [MRCP, ERCP with brushings, CA 19-9]
treatments: [surgery, chemotherapy, interventional]
