# Model-written; not reviewed by a clinician.
name: Facial fracture
synonyms: [Zygomatic fracture, Zygoma fracture, Maxillary fracture, Le Fort fracture, Facial bone fracture, Tripod
  fracture]
icd10cm: S02.92XA
urgency: urgent
department: otolaryngology
implies: fracture_seen
summary: >-
  After a punch, fall or crash the cheek is swollen, bruised and flattened, with a tender step, a numb cheek or a
  changed bite. CT shows fractures of the midface.
per_100k: 25
age: {newborn: 0, infant: 0.05, child: 0.2, teen: 0.6, young: 1, middle: 0.7, old: 0.3}
female_share: 0.25
course: [hours, days]
findings:
  trauma: 0.95
  facial_swelling: 0.85
  facial_pain: 0.8
  bruising: 0.7
  fracture_seen: 0.9
  facial_numbness: 0.35
  malocclusion: 0.2
  trismus: 0.25
  epistaxis: 0.3
  head_injury: 0.45
settled_by: [CT of the facial bones]
treatments: [surgery, supportive]
