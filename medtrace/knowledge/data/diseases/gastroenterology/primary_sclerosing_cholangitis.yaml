# Model-written; not reviewed by a clinician.
name: Primary sclerosing cholangitis
synonyms: [PSC, Sclerosing cholangitis]
icd10cm: K83.01
urgency: routine
department: gastroenterology
summary: >-
  A man in his thirties or forties with ulcerative colitis has fatigue, itching and intermittent jaundice, sometimes
  with fever and right upper quadrant pain. Alkaline phosphatase and GGT are markedly raised, p-ANCA is often positive
  and antimitochondrial antibody is negative. MRCP shows multifocal strictures and dilations giving beaded bile ducts,
  and biopsy shows onion-skin periductal fibrosis.
per_100k: 1.2
age: {newborn: 0, infant: 0, child: 0.05, teen: 0.25, young: 1, middle: 0.8, old: 0.3}
female_share: 0.33
course: [months, years]
findings:
  dx.ulcerative_colitis: 0.65
  fatigue: 0.7
  itching: 0.65
  jaundice: 0.58
  ruq_pain: 0.35
  dark_urine: 0.28
  weight_loss: 0.25
  bloody_diarrhoea: 0.22
  hepatomegaly: 0.35
  fever: 0.14
  raised_alp: 0.95
  marked_alp: 0.5
  raised_ggt: 0.62
  raised_direct_bilirubin: 0.55
  raised_transaminases: 0.58
  p_anca: 0.5
  bile_duct_beading: 0.85
  antimitochondrial_antibody: 0.02
  steatorrhoea: 0.08
  inflammatory_bowel_disease: 0.7
settled_by: [MRCP, Liver tests, Colonoscopy]
treatments: [interventional, medication, surgery]
