# Model-written; not reviewed by a clinician.
name: Choledochal cyst
synonyms: [Biliary cyst, Congenital bile duct cyst]
icd10cm: Q44.4
urgency: urgent
department: general_surgery
summary: >-
  A girl under ten, often of Asian ancestry, has recurrent right upper quadrant pain and jaundice with a palpable mass
  below the liver; infants have jaundice and pale stools. Conjugated bilirubin and alkaline phosphatase are raised, and
  pancreatitis may occur. Ultrasound and MRCP show cystic or fusiform dilation of the common bile duct separate from the
  gallbladder.
per_100k: 0.2
age: {newborn: 0.5, infant: 0.8, child: 1, teen: 0.4, young: 0.2, middle: 0.06, old: 0.02}
female_share: 0.76
course: [days, weeks, months]
findings:
  jaundice: 0.68
  ruq_pain: 0.62
  ruq_mass: 0.35
  vomiting: 0.38
  pale_stool: 0.32
  dark_urine: 0.35
  fever: 0.22
  episodic_symptoms: 0.3
  asian_ancestry: 0.2
  raised_direct_bilirubin: 0.65
  raised_alp: 0.62
  raised_lipase: 0.18
  bile_duct_cyst: 0.9
  dilated_bile_ducts: 0.65
settled_by: [Abdominal ultrasound, MRCP]
treatments: [surgery]
