# Model-written; not reviewed by a clinician.
name: Pancoast tumour
synonyms: [Pancoast tumor, Superior sulcus tumor, Pancoast syndrome, Superior pulmonary sulcus tumor, Apical lung tumor]
icd10cm: C34.10
urgency: urgent
department: oncology
is_a: lung_cancer
summary: >-
  An older smoker has months of relentless shoulder and scapular pain spreading down the inner arm to the ring and
  little fingers, with weakness and wasting of the hand and weight loss. The same side shows a drooping eyelid, small
  pupil and absent facial sweating. Cough is slight. Imaging shows a mass at the lung apex eroding the upper ribs and
  invading the brachial plexus.
per_100k: 1.5
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.03, middle: 0.7, old: 1}
female_share: 0.33
course: [weeks, months]
findings:
  apical_lung_mass: 0.93
  shoulder_pain: 0.88
  arm_pain: 0.65
  radicular_arm_pain: 0.45
  ulnar_numbness: 0.5
  paraesthesia: 0.5
  hand_weakness: 0.42
  hand_wasting: 0.3
  horner_syndrome: 0.45
  ptosis: 0.45
  miosis: 0.45
  smoking: 0.93
  weight_loss: 0.55
  cough: 0.35
  haemoptysis: 0.1
  hoarseness: 0.12
  supraclavicular_lymphadenopathy: 0.22
  arm_swelling: 0.12
  facial_swelling: 0.07
  lytic_bone_lesion: 0.25
  malignant_cells: 0.65
  night_pain: 0.35
  fever: 0.04
settled_by: [Chest CT and MRI of the thoracic inlet, Needle biopsy]
treatments: [chemotherapy, radiotherapy, surgery]
