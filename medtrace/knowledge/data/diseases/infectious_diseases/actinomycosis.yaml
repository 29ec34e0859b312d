# Model-written; not reviewed by a clinician.
name: Actinomycosis
synonyms: [Cervicofacial actinomycosis, Actinomyces infection, Actinomyces israelii infection, Lumpy jaw]
icd10cm: A42.9
urgency: routine
department: infectious_diseases
summary: >-
  Weeks after a tooth extraction or jaw injury, an adult with poor dentition has a slowly enlarging, firm, nearly
  painless mass at the angle of the jaw that crosses tissue planes and opens through sinus tracts. The pus contains
  yellow sulfur granules. Pelvic disease occurs with a long-retained intrauterine device. Microscopy shows anaerobic,
  branching, filamentous gram-positive rods that are not acid-fast.
per_100k: 0.4
age: {newborn: 0, infant: 0, child: 0.1, teen: 0.2, young: 0.8, middle: 1, old: 0.6}
female_share: 0.35
course: [weeks, months]
findings:
  neck_mass: 0.5
  submandibular_swelling: 0.45
  facial_swelling: 0.35
  jaw_pain: 0.3
  sinus_tracts: 0.6
  purulent_skin_drainage: 0.55
  sulfur_granules: 0.72
  branching_filaments: 0.75
  skin_induration: 0.4
  dental_procedure: 0.42
  poor_dentition: 0.5
  trismus: 0.15
  fever: 0.35
  weight_loss: 0.2
  intrauterine_device: 0.1
  diabetes: 0.2
  nocardia: 0.01
  lymphadenopathy: 0.1
settled_by: [Microscopy and anaerobic culture of pus]
treatments: [antibiotics, surgery]
