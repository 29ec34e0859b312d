# Model-written; not reviewed by a clinician.
name: Ludwig angina
synonyms: [Ludwig's angina, Submandibular space infection, Submandibular cellulitis]
icd10cm: K12.2
urgency: emergency
department: otolaryngology
summary: >-
  An adult with an infected or recently extracted lower molar, often diabetic, has rapidly spreading painful swelling
  under both sides of the jaw with fever, drooling, difficulty swallowing and a muffled voice. The submandibular area is
  tender and woody hard without fluctuance, and the floor of the mouth is raised, pushing the tongue up and back.
  Stridor may develop.
per_100k: 1
age: {newborn: 0, infant: 0.01, child: 0.08, teen: 0.2, young: 0.9, middle: 1, old: 0.6}
female_share: 0.35
course: [days]
findings:
  floor_of_mouth_swelling: 0.9
  submandibular_swelling: 0.92
  neck_mass: 0.65
  fever: 0.88
  toothache: 0.65
  poor_dentition: 0.62
  dental_procedure: 0.28
  dysphagia: 0.78
  odynophagia: 0.65
  drooling: 0.6
  muffled_voice: 0.52
  trismus: 0.5
  mouth_pain: 0.6
  neck_pain: 0.6
  skin_induration: 0.5
  stridor: 0.22
  dyspnoea: 0.35
  halitosis: 0.35
  diabetes: 0.3
  leucocytosis: 0.88
  tachycardia: 0.65
  soft_tissue_crepitus: 0.12
  urticaria: 0.005
  uvular_deviation: 0.02
settled_by: [Clinical diagnosis, Contrast CT of the neck]
treatments: [antibiotics, surgery, supportive]
