# Model-written; not reviewed by a clinician.
name: Congenital heart disease
synonyms: [Complex congenital heart disease, Duct-dependent congenital heart disease, Shone complex, Cyanotic heart
  disease]
icd10cm: Q24.9
urgency: urgent
department: cardiology
term: congenital_heart_disease
summary: >-
  A baby has a murmur, blueness, fast breathing, or sweating and poor growth with feeds, or an older patient is followed
  after repair. Echocardiography defines the defect.
per_100k: 20
age: {newborn: 1, infant: 0.6, child: 0.1, teen: 0.03, young: 0.02, middle: 0.01, old: 0.005}
female_share: 0.5
findings:
  murmur: 0.8
  present_from_birth: 0.5
  cyanosis: 0.3
  tachypnoea: 0.4
  poor_feeding: 0.35
  failure_to_thrive: 0.3
  cardiac_surgery: 0.3
  cxr.cardiomegaly: 0.35
settled_by: [Echocardiography]
treatments: [surgery, interventional, medication]
