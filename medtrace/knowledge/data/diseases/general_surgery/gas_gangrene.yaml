# Model-written; not reviewed by a clinician.
name: Gas gangrene
synonyms: [Clostridial myonecrosis, Clostridium perfringens myonecrosis]
icd10cm: A48.0
urgency: emergency
department: general_surgery
summary: >-
  Hours to days after a deep, dirty wound, open fracture or operation, the patient has sudden excruciating pain and
  tense swelling. The skin turns bronze then purple-black with hemorrhagic bullae, crepitus and a thin, foul or
  sweet-smelling discharge. Fever, tachycardia, shock and hemolysis follow. Radiographs show feathery gas within muscle,
  and Gram stain shows large gram-positive rods with few neutrophils.
per_100k: 0.4
age: {newborn: 0, infant: 0.005, child: 0.05, teen: 0.3, young: 1, middle: 1, old: 0.8}
female_share: 0.3
course: [hours, days]
findings:
  soft_tissue_crepitus: 0.88
  pain_out_of_proportion: 0.6
  skin_necrosis: 0.7
  haemorrhagic_bullae: 0.45
  skin_bullae: 0.6
  localised_swelling: 0.7
  lower_limb_pain: 0.6
  trauma: 0.6
  contaminated_wound: 0.45
  skin_break: 0.55
  purulent_skin_drainage: 0.4
  fever: 0.78
  tachycardia: 0.88
  hypotension: 0.5
  gram_positive_rods: 0.8
  anaerobes: 0.55
  raised_ck: 0.65
  leucocytosis: 0.75
  haemolysis: 0.2
  diabetes: 0.28
settled_by: [Surgical exploration with Gram stain, X-ray or CT for gas]
treatments: [surgery, antibiotics]
