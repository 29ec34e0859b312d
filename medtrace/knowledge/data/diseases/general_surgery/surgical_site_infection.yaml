# Model-written; not reviewed by a clinician.
name: Surgical site infection
synonyms: [Surgical wound infection, Postoperative wound infection, Incisional infection, Wound infection]
icd10cm: T81.41XA
urgency: urgent
department: general_surgery
summary: >-
  Five to ten days after an operation, a patient, often diabetic, obese or a smoker, has fever and increasing pain at
  the incision. The wound edges are red, warm, swollen and indurated, with pus draining or the wound partly opening.
  There is no crepitus or necrosis. The white count and C-reactive protein are raised, and wound culture grows
  Staphylococcus aureus or bowel organisms.
per_100k: 80
age: {newborn: 0.03, infant: 0.03, child: 0.04, teen: 0.1, young: 0.45, middle: 0.8, old: 1}
female_share: 0.52
course: [days]
findings:
  recent_surgery: 0.97
  infected_surgical_wound: 0.85
  skin_erythema: 0.8
  purulent_skin_drainage: 0.65
  local_warmth: 0.55
  skin_induration: 0.45
  fever: 0.65
  tachycardia: 0.35
  leucocytosis: 0.7
  raised_crp: 0.85
  staph_aureus: 0.35
  diabetes: 0.3
  obesity: 0.38
  soft_tissue_crepitus: 0.01
  hypotension: 0.03
settled_by: [Wound inspection and culture]
treatments: [surgery, antibiotics]
